package render

import (
	"slices"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/games/battle"
	"arbalest/games/credit"
)

// How many bets fit in an embed, and in a plain message beside the fleets.
const (
	betsInEmbed = 15
	betsInText  = 4
)

// Battle shows the automaton with its bets.
func (r Renderer) Battle(b view.Battle) rest.Message {
	c := card{
		author: r.Say("battle.author", "Name", b.Starter.Name), colour: sea,
		title:   r.Say("battle.title_round", "Round", r.Number(int64(b.Turn))),
		picture: func() art.Picture { return art.Battle(b) }, alt: r.BattleAlt(b),
	}
	fire := row{
		button(primary, "💥", r.Say("button.next_round"), NextRound.in(b.Game)),
		button(secondary, "⏩", r.Say("button.run"), RunToTheEnd.in(b.Game)),
	}
	switch {
	case b.Over():
		c.title = r.Say("battle.title_over")
		c.add(bold(r.BattleEnding(b)))
		if b.Closing != view.Finished && b.Result != "" {
			c.add(r.Say("battle.played_out"))
		}
		c.rows = []row{{button(primary, "⚓", r.Say("button.battle_again"), StartBattle.with())}}
	case b.Betting():
		c.title = r.Say("battle.title_betting")
		c.add(r.Say("battle.opening", "Side", r.Credits(b.Odds.Side), "Draw", r.Credits(b.Odds.Draw),
			"Name", escape(b.Starter.Name), "Seconds", r.Number(int64(host.BettingTime.Seconds()))))
		c.rows = []row{r.betButtons(b), fire}
	default:
		c.rows = []row{fire}
	}
	c.add(r.bets(b)...)
	for side := range b.Fleets {
		c.fields = append(c.fields, r.fleet(b, side))
	}
	r.prove(&c, b.Game)
	return r.message(c)
}

func (r Renderer) fleet(b view.Battle, side int) field {
	f := field{name: r.Side(side)}
	if b.Turn > 0 {
		mark := "💥 "
		if len(b.Hits[side]) == 0 {
			mark = "🌊 "
		}
		for _, hit := range r.Hits(b.Hits[side]) {
			f.lines = append(f.lines, mark+hit)
		}
	}
	f.lines = append(f.lines, r.Fleet(b.Fleets[side])...)
	return f
}

func (r Renderer) betButtons(b view.Battle) row {
	var buttons row
	for _, on := range battle.Results() {
		buttons = append(buttons, button(success, "", r.Say("button.bet."+string(on)), ChooseBet.in(b.Game, string(on))))
	}
	return buttons
}

func (r Renderer) bets(b view.Battle) []string {
	if len(b.Bets) == 0 {
		return nil
	}
	room := betsInEmbed
	if !r.Embeds {
		room = betsInText
	}
	lines := []string{r.Say("battle.bets")}
	for _, bet := range b.Bets[:min(len(b.Bets), room)] {
		lines = append(lines, r.bet(b, bet))
	}
	if len(b.Bets) > room {
		lines = append(lines, r.Count("battle.more_bets", len(b.Bets)-room))
	}
	return lines
}

func (r Renderer) bet(b view.Battle, bet view.Bet) string {
	placed := r.Say("battle.bet", "Name", escape(bet.Member.Name), "Amount", r.Credits(bet.Amount), "Pick", r.Pick(bet.On))
	switch {
	case !b.Over():
		return placed
	case b.Result == "":
		return r.Say("battle.bet_returned", "Bet", placed)
	case bet.On != b.Result:
		return r.Say("battle.bet_lost", "Bet", placed)
	case bet.Clipped > 0:
		return r.Say("battle.bet_clipped", "Bet", placed, "Paid", r.Credits(bet.Paid), "Lost", r.Credits(bet.Clipped))
	default:
		return r.Say("battle.bet_won", "Bet", placed, "Paid", r.Credits(bet.Paid))
	}
}

// OfferBets has a button for each round sum that the member can pay, and one for all they have.
func (r Renderer) OfferBets(b view.Battle, on battle.Result, balance credit.Cents) rest.Message {
	all := balance.Credits()
	var buttons row
	for _, credits := range []int64{1, 5, 10, 25, 50, 100, 250, 1000, 10_000} {
		if credits < all {
			buttons = append(buttons, button(success, "", r.Number(credits), PlaceBet.in(b.Game, string(on), decimal(credits))))
		}
	}
	buttons = append(buttons, button(warning, "", r.Say("button.all_in", "Amount", r.Number(all)), PlaceBet.in(b.Game, string(on), decimal(all))))
	question := r.Say("battle.offer", "Pick", r.Pick(on), "Pays", r.Credits(b.Odds.Pays(on, credit.One)), "Balance", r.Credits(balance))
	return ask(question, slices.Collect(slices.Chunk(buttons, buttonsPerRow))...)
}

// BetPlaced confirms one bet.
func (r Renderer) BetPlaced(b view.Battle, by view.Member, on battle.Result, amount credit.Cents) rest.Message {
	return r.Note("battle.bet_placed", "Name", escape(by.Name), "Amount", r.Credits(amount), "Pick", r.Pick(on), "Pays", r.Credits(b.Odds.Pays(on, amount)))
}
