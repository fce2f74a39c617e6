package face

import (
	"slices"
	"strconv"
	"strings"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
	"arbalest/bot/internal/text"
	"arbalest/games/wumpus"
)

// Message shows a hunt with a button for each move. Its text starts with the latest move, and leaves the rest to the map if there is one.
func (Face) Message(r render.Renderer, h hunt.View) rest.Message {
	h.Starter = r.Member(h.Starter)
	c := baseCard(r, h, nil)
	switch {
	case h.Over():
		addEnding(r, &c, h)
	case h.Turn == 0 && len(h.Tally) > 0: // the tally takes the opening's place
	case h.Turn == 0 && h.Logic:
		c.Add(r.Say("hunt.logic.opening"))
	case h.Turn == 0:
		c.Add(r.Say("hunt.opening"))
	default:
		c.Add(lastMoveLine(r, h))
	}
	if !h.Over() {
		addSurroundings(r, &c, h)
		c.Add(voteLines(r, h)...)
		c.Rows = moveButtons(r, h)
	}
	if heldByCrossbow(r, h) {
		c.Rows = adviceButtons(r, h)
	}
	r.AddVerify(&c, h.MatchInfo)
	return r.Message(c)
}

// lastMoveLine is brief where a map shows the way.
func lastMoveLine(r render.Renderer, h hunt.View) string {
	if r.Pictures() {
		return render.Bold(lastMoveInBrief(r.Printer, h))
	}
	return strings.Join(lastMove(r.Printer, h), " ")
}

// baseCard names the hunter in words only if there is no picture. Its alt text has all that a card without a picture would add.
func baseCard(r render.Renderer, h hunt.View, aim wumpus.Path) render.Card {
	hunter := r.Say("hunt.author", "Name", h.Starter.Name)
	switch {
	case h.Vote:
		hunter = r.Say("vote.party", "Name", h.Starter.Name)
	case h.Party:
		hunter = r.Say("hunt.party", "Name", h.Starter.Name)
	case h.Crossbow:
		hunter = r.Say("crossbow.hunts", "Name", h.Starter.Name)
	}
	if !r.Pictures() {
		return render.Card{Author: hunter, Title: r.Say("hunt.title", "Room", text.Digits(h.Room)), Colour: render.Blue}
	}
	alt := append([]string{hunter + ".", altText(r.Printer, h)}, lastMove(r.Printer, h)...)
	if !h.Over() {
		alt = append(alt, position(r.Printer, h), r.Count("hunt.arrows", h.Arrows))
	}
	return render.Card{Colour: render.Blue, Picture: func() art.Picture { return Picture(h, aim) }, Alt: strings.Join(alt, " ")}
}

func addWarnings(r render.Renderer, c *render.Card, h hunt.View) {
	if !r.Pictures() {
		c.Add(position(r.Printer, h), r.Count("hunt.arrows", h.Arrows))
	}
	c.Add(warningLines(r, h)...)
	if h.Warnings.Any() {
		c.Colour = render.Red
	}
}

func addSurroundings(r render.Renderer, c *render.Card, h hunt.View) {
	addWarnings(r, c, h)
	switch {
	case takesVotes(r, h): // its voteLines say what kind of hunt it is
	case r.Pictures() && h.Party:
		c.Add(r.Say("hunt.brief.party"))
	case r.Pictures() && h.Crossbow:
		c.Add(r.Say("hunt.brief.crossbow"))
	case h.Logic && h.Turn > 0:
		c.Add(r.Say("hunt.brief.logic"))
	}
}

func tunnelButtons(r render.Renderer, h hunt.View, press render.CustomID[walkArgs]) render.Row {
	return walkButtons(r, h, func(room wumpus.Room) string { return press.With(walkArgs{render.ThisTurn(h.MatchInfo), room}) })
}

func walkButtons(r render.Renderer, h hunt.View, id func(wumpus.Room) string) (walks render.Row) {
	for _, room := range h.Room.Tunnels() {
		style := render.Primary
		if known := h.Known[room]; known.Visited || known.Bats {
			style = render.Secondary
		}
		walks = append(walks, render.Button(style, "", r.Say("button.walk", "Room", text.Digits(room)), id(room)))
	}
	return walks
}

func moveButtons(r render.Renderer, h hunt.View) []render.Row {
	press := walkID
	if h.Vote {
		press = voteID
	}
	return []render.Row{tunnelButtons(r, h, press), {
		render.Button(render.Danger, "🏹", r.Say("button.shoot"), aimID.With(pathArgs{render.ThisTurn(h.MatchInfo), ""})),
		render.Button(render.Secondary, "", r.Say("button.quit"), askToQuitID.With(render.ThisTurn(h.MatchInfo))),
	}}
}

func addEnding(r render.Renderer, c *render.Card, h hunt.View) {
	switch h.Ending {
	case wumpus.Won:
		c.Title, c.Colour = r.Say("hunt.title_won"), render.Green
	case "":
		c.Title, c.Colour = r.Say("hunt.title_left"), render.Grey
	default:
		c.Title, c.Colour = r.Say("hunt.title_lost"), render.Grey
	}
	if !r.Pictures() && h.Ending != "" {
		c.Add(strings.Join(lastMove(r.Printer, h), " "))
	}
	c.Add(ending(r.Printer, h))
	if h.Logic {
		c.Add(againstPar(r.Printer, h))
	}
	if endedByLot(h) {
		c.Add(r.Say("vote.by_lot"))
	}
	if h.EndedBy.ID != 0 {
		c.Add(r.Say("hunt.ended_by", "Name", render.NameOrMention(r.Member(h.EndedBy))))
	}
	c.Add(prizeLines(r, h)...)
	if !r.Pictures() {
		c.Add(hazards(r.Printer, *h.Cave))
	} else if h.EndedBy.ID != 0 || endedByLot(h) || h.Prize != nil && h.Prize.Clipped > 0 {
		// The extra sentence would not fit a phone, so the title goes, which the first line and the map repeat.
		last := len(c.Lines) - 1
		c.Title, c.Lines[last] = "", "-# "+c.Lines[last]
	}
	c.Rows = endingButtons(r, h)
}

// prizeLines is briefer for a logic hunt, whose card also has its par.
func prizeLines(r render.Renderer, h hunt.View) []string {
	switch prize := h.Prize; {
	case prize == nil:
		return nil
	case prize.Spent && h.Logic:
		return []string{r.Say("hunt.logic.prizes_spent")}
	case prize.Spent:
		return []string{r.Count("hunt.prizes_spent", hunt.PrizesPerDay)}
	case h.Logic:
		return append([]string{r.Say("hunt.logic.prize", "Paid", r.Credits(prize.Paid))}, r.Clipped(prize.Clipped)...)
	default:
		return append([]string{r.Count("hunt.prize", h.Arrows, "Paid", r.Credits(prize.Paid))}, r.Clipped(prize.Clipped)...)
	}
}

// endingButtons offers the same rules again, the other rules, the review and the daily cave.
func endingButtons(r render.Renderer, h hunt.View) []render.Row {
	again, other, otherLabel := startOptions{Party: h.Party}, startOptions{Party: h.Party, Rules: logicRules}, r.Say("button.hunt_logic")
	if h.Vote {
		again.Rules, again.Vote, other.Vote = classicRules, true, true
	}
	if h.Logic {
		again, other, otherLabel = other, again, r.Say("button.hunt_classic")
	}
	return []render.Row{
		{render.Button(render.Primary, "🏹", r.Say("button.hunt_again"), startID.With(again)), render.Button(render.Secondary, "", otherLabel, startID.With(other))},
		{render.DisabledIf(h.Turn == 0, render.Button(render.Secondary, "", r.Say("button.review"), reviewID.With(render.AnyTurn(h.MatchInfo)))), enterButton(render.Secondary, r.Say("button.cave_short"))},
	}
}

// aimingMessage shows a hunt while an arrow's path is built from tunnel buttons.
func aimingMessage(r render.Renderer, h hunt.View, path wumpus.Path) rest.Message {
	if h.Logic {
		return oneRoomAimingMessage(r, h)
	}
	c := baseCard(r, h, path)
	tip, undone := h.Room, path
	if len(path) == 0 {
		c.Add(r.Say("hunt.aim_first"))
	} else {
		tip, undone = path[len(path)-1], path[:len(path)-1]
		c.Add(r.Say("hunt.aim", "Path", text.JoinDigits(path, " → "), "Length", strconv.Itoa(len(path)), "Most", strconv.Itoa(wumpus.MaxPath)))
	}
	if slices.Contains(path, h.Room) {
		c.Add(r.Say("hunt.aim_at_self"))
	}
	addSurroundings(r, &c, h)
	var onward render.Row
	for _, room := range tip.Tunnels() {
		longer := append(slices.Clone(path), room)
		b := render.Button(render.Primary, "🎯", r.Say("button.aim", "Room", text.Digits(room)), aimID.With(pathArgs{render.ThisTurn(h.MatchInfo), longer.String()}))
		onward = append(onward, render.DisabledIf(len(path) >= wumpus.MaxPath, b))
	}
	release := render.Row{
		render.DisabledIf(len(path) == 0, render.Button(render.Danger, "", r.Say("button.release"), shootID.With(pathArgs{render.ThisTurn(h.MatchInfo), path.String()}))),
		render.DisabledIf(len(path) == 0, render.Button(render.Secondary, "", r.Say("button.undo"), aimID.With(pathArgs{render.ThisTurn(h.MatchInfo), undone.String()}))),
	}
	if h.Vote {
		release = shotVoteButtons(r, h, path)
	}
	c.Rows = []render.Row{onward, append(release, render.Button(render.Secondary, "", r.Say("button.cancel"), stopAimingID.With(render.ThisTurn(h.MatchInfo))))}
	return r.Message(c)
}

// oneRoomAimingMessage has no path to build, so each of its room buttons shoots.
func oneRoomAimingMessage(r render.Renderer, h hunt.View) rest.Message {
	c := baseCard(r, h, nil)
	c.Add(r.Say("hunt.logic.aim"))
	addSurroundings(r, &c, h)
	shots := shotButtons(r, h, func(room wumpus.Room) string {
		return shootID.With(pathArgs{render.ThisTurn(h.MatchInfo), text.Digits(room)})
	})
	c.Rows = []render.Row{shots, {render.Button(render.Secondary, "", r.Say("button.cancel"), stopAimingID.With(render.ThisTurn(h.MatchInfo)))}}
	return r.Message(c)
}

func shotButtons(r render.Renderer, h hunt.View, id func(wumpus.Room) string) (shots render.Row) {
	for _, room := range h.Room.Tunnels() {
		shots = append(shots, render.Button(render.Danger, "🎯", r.Say("button.aim", "Room", text.Digits(room)), id(room)))
	}
	return shots
}

// offerQuit asks first, because the button is next to Shoot and is easily pressed by mistake.
func offerQuit(r render.Renderer, h hunt.View) rest.Message {
	return render.Ask(r.Say("hunt.offer_quit"), render.Row{render.Button(render.Danger, "", r.Say("button.give_up"), quitID.With(render.ThisTurn(h.MatchInfo)))})
}

// roomChoices suggests the three neighbouring rooms while a move is being typed.
func roomChoices(r render.Renderer, h hunt.View) []rest.Choice {
	var choices []rest.Choice
	for _, room := range h.Room.Tunnels() {
		name := r.Say("hunt.choice", "Room", text.Digits(room))
		if h.Known[room].Bats {
			name = r.Say("hunt.choice_bats", "Room", text.Digits(room))
		} else if h.Known[room].Visited {
			name = r.Say("hunt.choice_visited", "Room", text.Digits(room))
		}
		choices = append(choices, rest.NumberChoice(name, int(room)))
	}
	return choices
}

func (Face) Help(r render.Renderer) render.HelpPage {
	body := r.Say("help.body.wumpus", "Wake", strconv.Itoa(r.Settings.WakePercent), "Prize", r.Credits(hunt.WinPrize), "ArrowPrize", r.Credits(hunt.ArrowPrize),
		"Prizes", strconv.Itoa(hunt.PrizesPerDay), "Idle", r.Number(int64(host.IdleLimit.Minutes())))
	return render.HelpPage{Body: body, Start: render.Row{
		render.Button(render.Primary, "🏹", r.Say("button.hunt"), startID.With(startOptions{})),
		render.Button(render.Secondary, "", r.Say("button.party"), startID.With(startOptions{Party: true})),
		render.Button(render.Secondary, "", r.Say("button.hunt_logic"), startID.With(startOptions{Rules: logicRules})),
	}, Daily: render.Row{enterButton(render.Success, r.Say("button.cave"))}}
}
