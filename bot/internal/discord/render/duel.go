package render

import (
	"arbalest/bot/internal/art"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/games/battle/duel"
)

// Duel shows a duel to its channel. Its buttons lead each player to controls of their own.
func (r Renderer) Duel(d view.Duel) rest.Message {
	told := r.Printer.Duel(d, escape)
	c := r.duelCard(d)
	c.add(told.Terms())
	c.add(shotLines(told)...)
	c.add(bold(told.Status()))
	if d.Over() {
		r.duelEnding(&c, d, told)
	} else {
		if d.Phase != view.Firing && d.Mode == duel.Classic {
			c.add(r.Say("duel.opens", "Name", told.Names[duel.First]))
		}
		c.add(r.deadline(d))
		c.title, c.rows = r.duelHeading(d), []row{r.duelButtons(d)}
	}
	if d.Phase == view.Firing {
		c.picture = func() art.Picture { return art.Duel(d) }
		r.addSeas(&c, told, [2]chart{{sea: d.Sides[duel.First].Sea}, {sea: d.Sides[duel.Second].Sea}})
	}
	r.prove(&c, d.Game)
	return r.message(c)
}

func (r Renderer) duelCard(d view.Duel) card {
	plain := r.Printer.Duel(d, text.Verbatim)
	return card{author: plain.Title(), colour: sea, alt: plain.Alt()}
}

func (r Renderer) deadline(d view.Duel) string {
	return r.Say("duel.deadline", "Until", relative(d.Deadline))
}

func shotLines(told text.DuelTeller) []string {
	lines := told.Shots()
	for i := range lines {
		lines[i] = "💥 " + lines[i] // which also keeps a name from starting a list
	}
	return lines
}

func (r Renderer) duelHeading(d view.Duel) string {
	if d.Phase == view.Firing {
		return r.Say("duel.heading."+string(d.Mode), "Turn", r.Number(int64(d.Turn+1)))
	}
	return r.Say("duel.heading." + string(d.Phase))
}

func (r Renderer) duelButtons(d view.Duel) row {
	surrender := button(secondary, "", r.Say("button.surrender"), AskToSurrender.always(d.Game))
	switch d.Phase {
	case view.Challenge:
		accept := r.Say("button.accept")
		if d.Stake > 0 {
			accept = r.Say("button.accept_stake", "Stake", r.Credits(d.Stake))
		}
		return row{
			button(success, "", accept, Accept.always(d.Game)),
			button(secondary, "", r.Say("button.decline"), CallOff.always(d.Game, "decline")),
			button(secondary, "", r.Say("button.withdraw"), CallOff.always(d.Game, "withdraw")),
		}
	case view.Placement:
		return row{
			button(success, "🎲", r.Say("button.random_fleet"), PlaceRandom.always(d.Game)),
			button(primary, "🧭", r.Say("button.choose_fleet"), TakeHelm.always(d.Game)),
			surrender,
		}
	default:
		return row{button(primary, "🎯", r.Say("button.take_aim"), TakeHelm.always(d.Game)), surrender}
	}
}

func (r Renderer) duelEnding(c *card, d view.Duel, told text.DuelTeller) {
	if d.Result == "" {
		c.title, c.colour = r.Say("duel.heading.called_off"), lost
	} else {
		c.title, c.colour = r.Say("duel.heading.over"), gold
		rematch := r.Say("button.rematch")
		if d.Stake > 0 {
			rematch = r.Say("button.rematch_stake", "Stake", r.Credits(d.Stake))
		}
		c.rows = []row{{button(primary, "⚔️", rematch, Rematch.with(string(d.ID)))}}
	}
	c.add(told.Settlement()...)
	for _, side := range d.Sides {
		c.add(r.clipped(side.Clipped)...)
	}
}

// OfferSurrender asks first, because the button is a thumb's width from Take aim.
func (r Renderer) OfferSurrender(d view.Duel) rest.Message {
	return ask(r.Say("duel.offer_surrender"), row{button(warning, "", r.Say("button.give_up"), Surrender.always(d.Game))})
}
