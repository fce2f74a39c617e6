package render

import (
	"arbalest/bot/internal/art"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/games/battle/duel"
)

// Helm shows a player their own fleet and controls. It must be sent privately.
func (r Renderer) Helm(h view.Helm) rest.Message {
	if h.Duel.Over() || h.Duel.Phase == view.Challenge {
		return r.Duel(h.Duel)
	}
	told := r.Printer.Duel(h.Duel, escape)
	c := r.duelCard(h.Duel)
	c.picture, c.alt = func() art.Picture { return art.Helm(h) }, r.Say("helm.alt", "Seas", c.alt, "Fleet", h.Fleet.String())
	c.add(shotLines(told)...)
	switch {
	case h.Placing():
		r.placing(&c, h)
	case h.Aiming() && h.Duel.Mode == duel.Salvo:
		r.choosingSalvo(&c, h)
	case h.Aiming():
		r.choosingShot(&c, h)
	default:
		r.waiting(&c, h, told)
	}
	c.add(r.deadline(h.Duel))
	var charts [2]chart
	charts[h.Side] = chart{sea: h.Duel.Sides[h.Side].Sea, ships: h.Fleet.Cells()}
	charts[h.Side.Other()] = chart{sea: h.Target(), aim: h.Salvo}
	if r.addSeas(&c, told, charts); !r.Files {
		c.add(r.Say("helm.legend"))
	}
	return r.message(c)
}

// placing keeps the proposed fleet in the id of the button that sails with it.
func (r Renderer) placing(c *card, h view.Helm) {
	c.title = r.Say("helm.heading.placing")
	c.add(r.Say("helm.proposal"), r.Say("helm.command", "Fleet", h.Fleet.String()))
	c.rows = []row{{
		button(success, "⚓", r.Say("button.sail"), PlaceFleet.always(h.Duel.Game, h.Fleet.String())),
		button(secondary, "🔀", r.Say("button.shuffle"), TakeHelm.always(h.Duel.Game)),
	}}
}

// waiting has a button, because only its owner's press can redraw a private message for long.
func (r Renderer) waiting(c *card, h view.Helm, told text.DuelTeller) {
	c.title, c.colour = r.Say("helm.heading.waiting"), lost
	if h.Duel.Phase == view.Placement {
		c.add(r.Say("helm.fleet", "Fleet", h.Fleet.String()))
	}
	if !h.Salvo.Empty() {
		c.add(r.Say("helm.salvo", "Cells", h.Salvo.String()))
	}
	c.add(bold(told.Status()))
	c.rows = []row{{button(primary, "🔄", r.Say("button.refresh"), TakeHelm.always(h.Duel.Game))}}
}
