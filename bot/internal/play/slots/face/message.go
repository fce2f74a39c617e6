package face

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/config"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/play/slots"
	"arbalest/bot/internal/text"
	engine "arbalest/games/slots"
)

// Unicode has no bar, plum or horseshoe, so a chocolate bar, a purple disc and a magnet stand in.
var symbolEmoji = [engine.Symbols]string{
	engine.Cherry: "🍒", engine.Watermelon: "🍉", engine.Lemon: "🍋", engine.Bar: "🍫", engine.Plum: "🟣",
	engine.Heart: "❤️", engine.Clover: "🍀", engine.Orange: "🍊", engine.Bell: "🔔", engine.Coin: "🪙",
	engine.Horseshoe: "🧲", engine.Grapes: "🍇", engine.Apple: "🍎", engine.Diamond: "💎",
}

// spinMessage shows a spin, with buttons for the next.
func spinMessage(r render.Renderer, s slots.View) rest.Message {
	c := render.Card{Author: s.Player.Name, Footer: seedAndNonce(r, s), Rows: []render.Row{spinButtons(r, s)}}
	if r.Pictures() && r.Animation != config.PictureNone {
		addPicture(r, &c, s)
	} else {
		addText(r, &c, s)
	}
	return r.Message(c)
}

// addPicture leaves the grid, the net and the balance to the picture. Above reels that still turn
// nothing may give the result away, so an animated spin's card has one colour, and its words are a spoiler.
func addPicture(r render.Renderer, c *render.Card, s slots.View) {
	c.Author = r.Say("spin.bets", "Name", render.ShortName(s.Player, 20), "Bet", r.Credits(s.Bet))
	verdict, colour := verdict(r, s)
	c.Alt = strings.Join([]string{altText(r.Printer, s.Grid), verdict, r.Change(s.Net()) + ".", balanceLine(r, s)}, " ")
	score := render.Bold(verdict) + " " + scoreInBrief(r, s)
	if s.Clipped > 0 {
		score += " " + r.Say("spin.clipped", "Lost", r.Credits(s.Clipped))
	}
	if r.Animation == config.PictureStill {
		still, hasTotals := stillThatFits(r.Printer, s)
		c.Colour, c.Picture = colour, func() art.Picture { return still }
		c.Add(score)
		if !hasTotals {
			c.Add(balanceLine(r, s))
		}
		return
	}
	c.Colour, c.Picture = render.Blue, func() art.Picture { return Animation(r.Printer, s) }
	c.Add("||" + score + "||")
}

func addText(r render.Renderer, c *render.Card, s slots.View) {
	c.Title, c.Colour = verdict(r, s)
	c.Title += " " + r.Change(s.Net())
	for cells := range slices.Chunk(s.Grid[:], engine.Side) {
		c.Add(symbolEmoji[cells[0]] + " " + symbolEmoji[cells[1]] + " " + symbolEmoji[cells[2]])
	}
	c.Add("")
	c.Add(scoreLines(r, s.Grid.Matches())...)
	c.Add(r.Clipped(s.Clipped)...)
	c.Add(balanceLine(r, s))
}

func seedAndNonce(r render.Renderer, s slots.View) string {
	return r.Say("spin.footer", "Nonce", text.Digits(s.Nonce), "Pair", text.Digits(s.SeedPair))
}

func balanceLine(r render.Renderer, s slots.View) string {
	return r.Say("spin.balance", "Before", r.Credits(s.Balance-s.Net()), "Bet", r.Credits(s.Bet), "Payout", r.Credits(s.Payout), "After", r.Credits(s.Balance))
}

func verdict(r render.Renderer, s slots.View) (word string, colour int) {
	switch {
	case s.Net() < 0:
		return r.Say("spin.loss"), render.Grey
	case s.Net() == 0:
		return r.Say("spin.even"), render.Grey
	case s.Grid.BigWin():
		return r.Say("spin.big_win"), render.Gold
	default:
		return r.Say("spin.win"), render.Green
	}
}

// scoreInBrief is each symbol's points, and the payout.
func scoreInBrief(r render.Renderer, s slots.View) string {
	var points []string
	for _, m := range s.Grid.Matches() {
		points = append(points, symbolEmoji[m.Symbol]+" "+strconv.Itoa(m.Points))
	}
	if points == nil {
		return r.Say("spin.nothing_paid")
	}
	return r.Say("spin.points", "Points", strings.Join(points, " + "), "Payout", r.Credits(s.Payout))
}

func scoreLines(r render.Renderer, scoring []engine.Match) (lines []string) {
	if len(scoring) == 0 {
		return []string{r.Say("spin.nothing")}
	}
	for _, m := range scoring {
		line := r.Count("spin.match", m.Points, "Emoji", symbolEmoji[m.Symbol], "Symbol", symbolName(r.Printer, m.Symbol), "Cells", strconv.Itoa(m.Count))
		if m.Line {
			line = r.Say("spin.line", "Match", line)
		}
		lines = append(lines, line)
	}
	return lines
}

func spinButtons(r render.Renderer, s slots.View) render.Row {
	bet, keep := s.Bet.Credits(), s.Grid.BigWin()
	again := func(style discordgo.ButtonStyle, emoji, label string, bet int64) discordgo.Button {
		id := spinAgainID.With(againArgs{Bet: bet, Owner: s.Player.ID, After: s.Number, Keep: keep})
		return render.Button(style, emoji, label, id)
	}
	buttons := render.Row{again(render.Primary, "🎰", r.Say("button.spin", "Bet", r.Number(bet)), bet)}
	if half := bet / 2; half > 0 {
		buttons = append(buttons, again(render.Secondary, "", r.Say("button.half", "Bet", r.Number(half)), half))
	}
	if double := 2 * bet; double <= r.Settings.MaxBet.Credits() {
		buttons = append(buttons, again(render.Secondary, "", r.Say("button.double", "Bet", r.Number(double)), double))
	}
	return append(buttons, r.VerifyButton(verifyID.With(verifyArgs{s.Number})))
}

func newSpinButton(r render.Renderer, bet int64) discordgo.Button {
	return render.Button(render.Primary, "🎰", r.Say("button.spin", "Bet", r.Number(bet)), newSpinID.With(betArgs{bet}))
}

// symbolMessages is the id of each symbol's name in the catalogue. They are made once, because every spin's alt text needs nine.
var symbolMessages = func() (ids [engine.Symbols]string) {
	for s := range engine.Symbols {
		ids[s] = "symbol." + s.String()
	}
	return ids
}()

func symbolName(p *text.Printer, s engine.Symbol) string { return p.Say(symbolMessages[s]) }

// altText is the alt text of a spin's picture.
func altText(p *text.Printer, grid engine.Grid) string {
	rows := make([]string, 0, engine.Side)
	for row := range slices.Chunk(grid[:], engine.Side) {
		rows = append(rows, symbolName(p, row[0])+", "+symbolName(p, row[1])+", "+symbolName(p, row[2]))
	}
	return p.Say("spin.alt", "Rows", strings.Join(rows, "; "))
}
