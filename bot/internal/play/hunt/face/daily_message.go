package face

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus"
)

func enterButton(style discordgo.ButtonStyle, label string) discordgo.Button {
	return render.Button(style, "📅", label, enterID.With(render.None{}))
}

// dailyBoardButton has no owner, so everyone who presses it gets a private copy of the board.
func dailyBoardButton(r render.Renderer) discordgo.Button {
	return render.Button(render.Secondary, "🏆", r.Say("button.cave_board"), render.ShowBoard.With(render.BoardArgs{Board: hunt.DailyBoard, Place: "tab"}))
}

func caveTitle(r render.Renderer, cave hunt.DailyCave) string {
	return r.Say("cave.title", "Number", text.Digits(cave.Number), "Par", text.Digits(cave.Par))
}

// attemptMessage shows a member their own attempt. Entering means that they asked to play, so a finished attempt says why they cannot.
func attemptMessage(r render.Renderer, a hunt.Attempt, entering bool) rest.Message {
	h := a.Hunt
	c := baseCard(r, h, nil)
	if h.Over() {
		addDailyEnding(r, &c, a, entering)
		return r.Message(c)
	}
	if h.Turn == 0 {
		c.Add(r.Say("cave.opening"))
	} else {
		c.Add(lastMoveLine(r, h))
	}
	addDailySurroundings(r, &c, a)
	at := hunt.DailyTurn{Cave: a.Cave.Number, Turn: h.Turn}
	c.Rows = []render.Row{walkButtons(r, h, func(room wumpus.Room) string { return dailyWalkID.With(dailyMove{at, room}) }), {
		render.Button(render.Danger, "🏹", r.Say("button.shoot"), dailyAimID.With(at)),
		render.Button(render.Secondary, "❔", "", dailyRulesID.With(render.None{})),
		r.VerifyButton(dailyVerifyID.With(caveArgs{a.Cave.Number})),
	}}
	return r.Message(c)
}

func addDailySurroundings(r render.Renderer, c *render.Card, a hunt.Attempt) {
	addWarnings(r, c, a.Hunt)
	c.Add(r.Say("cave.closes", "Number", text.Digits(a.Cave.Number), "Par", text.Digits(a.Cave.Par), "Until", render.Relative(a.Cave.Ends)) + flame(a.Streak))
}

// flame follows a line with the length of a streak, if there is one.
func flame(streak int) string {
	if streak == 0 {
		return ""
	}
	return " · 🔥 " + text.Digits(streak)
}

func dailyAimingMessage(r render.Renderer, a hunt.Attempt) rest.Message {
	c := baseCard(r, a.Hunt, nil)
	c.Add(r.Say("hunt.logic.aim"))
	addDailySurroundings(r, &c, a)
	at := hunt.DailyTurn{Cave: a.Cave.Number, Turn: a.Hunt.Turn}
	c.Rows = []render.Row{
		shotButtons(r, a.Hunt, func(room wumpus.Room) string { return dailyShootID.With(dailyMove{at, room}) }),
		{render.Button(render.Secondary, "", r.Say("button.cancel"), attemptID.With(caveArgs{at.Cave}))},
	}
	return r.Message(c)
}

func addDailyEnding(r render.Renderer, c *render.Card, a hunt.Attempt, entering bool) {
	h, number := a.Hunt, caveArgs{a.Cave.Number}
	c.Title, c.Colour = "", render.Grey
	switch {
	case h.Prize != nil && h.Prize.Clipped > 0 && !entering: // the line about that needs the room
	case entering:
		c.Add(r.Say("cave.played"))
	case a.Result == nil:
		c.Add(r.Say("cave.unfinished"))
	default:
		c.Add(render.Bold(ending(r.Printer, h)))
	}
	if a.Result != nil {
		c.Add(standing(r, a))
	}
	if h.Prize != nil {
		c.Colour = render.Green
		if clipped := r.Clipped(h.Prize.Clipped); clipped != nil && !entering {
			c.Add("-# " + clipped[0])
		}
	}
	review := render.DisabledIf(h.Turn == 0, render.Button(render.Primary, "🔍", r.Say("button.review"), dailyReviewID.With(dailyReviewArgs{At: number.latest()})))
	verify := r.VerifyButton(dailyVerifyID.With(number))
	if a.Cave.Closed {
		c.Footer = caveTitle(r, a.Cave)
		if !r.Pictures() {
			c.Add(hazards(r.Printer, *h.Cave))
		}
		c.Rows = []render.Row{{review, verify}, {enterButton(render.Success, r.Say("button.cave_today"))}}
		return
	}
	c.Add(r.Say("cave.revealed", "Until", render.Relative(a.Cave.Ends)))
	c.Rows = []render.Row{{review, dailyBoardButton(r)}, {verify}}
	if a.Cave.Number > 1 {
		c.Rows[1] = append(c.Rows[1], render.Button(render.Secondary, "", r.Say("button.cave_previous"), recapID.With(caveArgs{a.Cave.Number - 1})))
	}
}

func againstDailyPar(r render.Renderer, result hunt.Result) string {
	return r.Say("hunt.logic.par", "Par", text.Digits(result.Cave.Par), "Moves", text.Digits(result.Moves), "Gambles", text.Digits(result.Gambles))
}

// standing is a finished attempt's place and what it won, below its moves and gambles.
func standing(r render.Renderer, a hunt.Attempt) string {
	var parts []string
	if a.Result.Rank > 0 {
		parts = append(parts, r.Say("cave.rank", "Rank", r.Number(int64(a.Result.Rank))))
	}
	if prize := a.Hunt.Prize; prize != nil {
		parts = append(parts, r.Say("cave.prize", "Paid", r.Credits(prize.Paid)))
	}
	line := strings.Join(parts, " · ")
	if !a.Cave.Closed {
		line += flame(a.Result.Streak)
	}
	return strings.TrimSpace(againstDailyPar(r, *a.Result) + "\n" + line)
}

var markEmoji = map[hunt.Mark]string{hunt.SureMark: "🟩", hunt.GambleMark: "🟨", hunt.BatsMark: "🦇", hunt.KillMark: "🎯", hunt.DeathMark: "💀"}

// resultMessage is the public card of a finished attempt.
func resultMessage(r render.Renderer, result hunt.Result) rest.Message {
	const marksPerLine = 10
	headline, colour := "cave.lost", render.Grey
	switch {
	case result.Won && result.Gambles == 0 && result.Moves == result.Cave.Par:
		headline, colour = "cave.perfect", render.Gold
	case result.Won && result.Gambles == 0:
		headline, colour = "cave.reasoned", render.Green
	case result.Won:
		headline, colour = "cave.won", render.Green
	}
	c := render.Card{Title: r.Say("cave.card", "Number", text.Digits(result.Cave.Number)), Colour: colour, Footer: r.Say("cave.legend")}
	c.Add(r.Say(headline, "Name", render.Escape(r.Member(result.Member).Name)))
	for marks := range slices.Chunk(result.Marks, marksPerLine) {
		var line strings.Builder
		for _, mark := range marks {
			line.WriteString(markEmoji[mark])
		}
		c.Add(line.String())
	}
	c.Add(againstDailyPar(r, result))
	if result.Streak > 1 {
		c.Add(r.Count("cave.streak", result.Streak))
	}
	c.Add(r.Say("cave.next", "Until", render.Relative(result.Cave.Ends)))
	c.Rows = []render.Row{{enterButton(render.Success, r.Say("button.cave_play")), dailyBoardButton(r)}}
	return r.Message(c)
}

func closedCaveMessage(r render.Renderer, number int) rest.Message {
	return render.Ask(r.Refusal(&host.Refusal{Code: hunt.CaveClosed, Text: text.Digits(number)}).Content, render.Row{
		enterButton(render.Success, r.Say("button.cave_today")),
		render.Button(render.Secondary, "", r.Say("button.cave_solution"), recapID.With(caveArgs{number})),
	})
}

func dailyRulesMessage(r render.Renderer) rest.Message {
	return r.Message(render.Card{Title: r.Say("cave.rules.title"), Colour: render.Blue, Lines: []string{r.Say("cave.rules", "Prize", r.Credits(hunt.DailyPrize))}})
}

func dailyProofMessage(r render.Renderer, cave hunt.DailyCave, m view.MatchInfo) rest.Message {
	if m.Proof != nil {
		return r.Proof(m)
	}
	return r.Message(render.Card{Title: caveTitle(r, cave), Colour: render.Blue, Lines: []string{
		r.Say("verify.hash", "Hash", m.SeedHash), "", r.Say("cave.verify", "Until", render.Relative(cave.Ends)),
	}})
}
