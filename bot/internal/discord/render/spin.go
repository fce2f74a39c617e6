package render

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/config"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/view"
	"arbalest/games/slots"
)

// Unicode has no bar, plum or horseshoe, so a chocolate bar, a purple disc and a magnet stand in.
var symbolEmoji = [slots.Symbols]string{
	slots.Cherry: "🍒", slots.Watermelon: "🍉", slots.Lemon: "🍋", slots.Bar: "🍫", slots.Plum: "🟣",
	slots.Heart: "❤️", slots.Clover: "🍀", slots.Orange: "🍊", slots.Bell: "🔔", slots.Coin: "🪙",
	slots.Horseshoe: "🧲", slots.Grapes: "🍇", slots.Apple: "🍏", slots.Diamond: "💎",
}

// shortHash is enough of a seed's hash to tell seeds apart.
func shortHash(hash string) string { return hash[:16] }

// Spin shows a spin, with buttons for the next.
func (r Renderer) Spin(s view.Spin) rest.Message {
	c := card{
		author: s.Player.Name,
		footer: r.Say("spin.footer", "Nonce", decimal(s.Nonce), "Pair", decimal(s.SeedPair), "Hash", shortHash(s.SeedHash)),
		rows:   []row{r.spinButtons(s)},
	}
	c.title, c.colour = r.verdict(s)
	for cells := range slices.Chunk(s.Grid[:], slots.Side) {
		c.add(symbolEmoji[cells[0]] + " " + symbolEmoji[cells[1]] + " " + symbolEmoji[cells[2]])
	}
	c.add("")
	c.add(r.score(s)...)
	c.add(r.Say("spin.balance",
		"Before", r.Credits(s.Balance-s.Net()), "Bet", r.Credits(s.Bet), "Payout", r.Credits(s.Payout), "After", r.Credits(s.Balance)))
	if r.Files && r.SpinPicture != config.PictureNone {
		draw := art.AnimatedSpin
		if r.SpinPicture == config.PictureStill {
			draw = art.Spin
		}
		c.picture, c.alt = func() art.Picture { return draw(s) }, r.SpinAlt(s.Grid)
	}
	return r.message(c)
}

func (r Renderer) verdict(s view.Spin) (title string, colour int) {
	net := r.Change(s.Net())
	switch {
	case s.Net() < 0:
		return r.Say("spin.loss", "Net", net), lost
	case s.Net() == 0:
		return r.Say("spin.even"), lost
	case s.Grid.BigWin():
		return r.Say("spin.big_win", "Net", net), gold
	default:
		return r.Say("spin.win", "Net", net), won
	}
}

func (r Renderer) score(s view.Spin) []string {
	matches := s.Grid.Matches()
	if len(matches) == 0 {
		return []string{r.Say("spin.nothing")}
	}
	var lines []string
	for _, m := range matches {
		line := r.Count("spin.match", m.Points, "Emoji", symbolEmoji[m.Symbol], "Symbol", r.Symbol(m.Symbol), "Cells", strconv.Itoa(m.Count))
		if m.Line {
			line = r.Say("spin.line", "Match", line)
		}
		lines = append(lines, line)
	}
	lines = append(lines, r.Count("spin.sum", s.Grid.Points(), "Bet", r.Credits(s.Bet), "Rate", r.Rate(s.Rate), "Won", r.Credits(s.Payout+s.Clipped)))
	return append(lines, r.clipped(s.Clipped)...)
}

func (r Renderer) spinButtons(s view.Spin) row {
	bet := s.Bet.Credits()
	again := func(style discordgo.ButtonStyle, emoji, label string, bet int64) discordgo.Button {
		id := SpinAgain.with(decimal(bet), s.Player.ID.String(), decimal(s.Number), strconv.FormatBool(s.Grid.BigWin()))
		return button(style, emoji, label, id)
	}
	buttons := row{again(primary, "🎰", r.Say("button.spin", "Bet", r.Number(bet)), bet)}
	if half := bet / 2; half > 0 {
		buttons = append(buttons, again(secondary, "", r.Say("button.half", "Bet", r.Number(half)), half))
	}
	if double := 2 * bet; double <= r.Settings.MaxBet.Credits() {
		buttons = append(buttons, again(secondary, "", r.Say("button.double", "Bet", r.Number(double)), double))
	}
	return buttons
}

// OfferSpin asks before spending credits on a press of another member's button.
func (r Renderer) OfferSpin(bet int64) rest.Message {
	return r.offerSpin(r.Say("spin.offer", "Bet", r.Number(bet)), bet)
}

// OfferSpinAgain answers a button that has had its spin.
func (r Renderer) OfferSpinAgain(bet int64) rest.Message {
	return r.offerSpin(r.Say("spin.offer_again", "Bet", r.Number(bet)), bet)
}

func (r Renderer) offerSpin(question string, bet int64) rest.Message {
	return ask(question, row{r.spinAnew(bet)})
}

func (r Renderer) spinAnew(bet int64) discordgo.Button {
	return button(primary, "🎰", r.Say("button.spin", "Bet", r.Number(bet)), SpinAnew.with(decimal(bet)))
}

// Paytable shows what each symbol scores, and the exact return at this server's rate.
func (r Renderer) Paytable() rest.Message {
	rate, census := r.Settings.SlotRate, slots.Exact()
	c := card{
		title: r.Say("paytable.title"), colour: gold, picture: art.Paytable, alt: r.Say("paytable.alt"),
		lines: []string{r.Say("paytable.heading")},
		rows:  []row{{r.spinAnew(r.Settings.DefaultBet())}},
	}
	for s := range slots.Symbols {
		line := r.Say("paytable.row", "Emoji", symbolEmoji[s], "Symbol", r.Symbol(s),
			"Two", strconv.Itoa(s.Points(2)), "Three", strconv.Itoa(s.Points(3)), "Four", strconv.Itoa(s.Points(4)))
		if s.Line(3) {
			line += " ⭐"
		}
		c.add(line)
	}
	share := func(grids int64) string { return r.Percent(float64(grids) / float64(census.Grids)) }
	c.add("", r.Say("paytable.terms", "Rate", r.Rate(rate), "Return", r.Percent(rate.Return()), "Max", r.Credits(r.Settings.MaxBet),
		"Scoring", share(census.Scoring), "Big", share(census.BigWins), "Grids", r.Number(census.Grids)))
	return r.message(c)
}
