package render

import (
	"slices"
	"strconv"
	"strings"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus"
)

// Hunt shows a hunt with a button for each move.
func (r Renderer) Hunt(h view.Hunt) rest.Message {
	c := r.huntCard(h, nil)
	if h.Turn == 0 && !h.Over() {
		c.add(r.Say("hunt.opening"))
	}
	if told := r.LastMove(h); told != nil && (!h.Over() || h.Ending != "") {
		c.add(strings.Join(told, " "))
	}
	if h.Over() {
		r.huntEnding(&c, h)
	} else {
		r.surroundings(&c, h)
		c.rows = r.huntButtons(h)
	}
	r.prove(&c, h.Game)
	return r.message(c)
}

func (r Renderer) huntCard(h view.Hunt, aim wumpus.Path) card {
	c := card{
		author: r.Say("hunt.author", "Name", h.Starter.Name),
		title:  r.Say("hunt.title", "Room", text.Room(h.Room)), colour: neutral,
		picture: func() art.Picture { return art.Hunt(h, aim) }, alt: r.HuntAlt(h),
	}
	if h.Party {
		c.author = r.Say("hunt.party", "Name", h.Starter.Name)
	} else if h.Crossbow {
		c.author = r.Say("crossbow.hunts", "Name", h.Starter.Name)
	}
	return c
}

func (r Renderer) surroundings(c *card, h view.Hunt) {
	c.add(r.Position(h))
	for _, sensed := range r.Warnings(h.Warnings) {
		if h.Warnings.Any() {
			sensed, c.colour = "⚠️ "+bold(sensed), danger
		}
		c.add(sensed)
	}
	c.add(r.Count("hunt.arrows", h.Arrows))
}

func (r Renderer) huntButtons(h view.Hunt) []row {
	var walks row
	for _, room := range h.Room.Tunnels() {
		style := primary
		if known := h.Known[room]; known.Visited || known.Bats {
			style = secondary
		}
		walks = append(walks, button(style, "👣", r.Say("button.walk", "Room", text.Room(room)), Walk.in(h.Game, text.Room(room))))
	}
	return []row{walks, {
		button(warning, "🏹", r.Say("button.shoot"), Aim.in(h.Game, "")),
		button(secondary, "", r.Say("button.quit"), AskToQuit.in(h.Game)),
	}}
}

func (r Renderer) huntEnding(c *card, h view.Hunt) {
	switch h.Ending {
	case wumpus.Won:
		c.title, c.colour = r.Say("hunt.title_won"), won
	case "":
		c.title, c.colour = r.Say("hunt.title_left"), lost
	default:
		c.title, c.colour = r.Say("hunt.title_lost"), lost
	}
	c.add(bold(r.HuntEnding(h)), r.Cave(*h.Cave))
	if prize := h.Prize; prize != nil && prize.Spent {
		c.add(r.Count("hunt.prizes_spent", host.PrizesPerDay))
	} else if prize != nil {
		c.add(r.Count("hunt.prize", h.Arrows, "Paid", r.Credits(prize.Paid)))
		c.add(r.clipped(prize.Clipped)...)
	}
	c.rows = []row{{button(primary, "🏹", r.Say("button.hunt_again"), StartHunt.with(strconv.FormatBool(h.Party)))}}
}

// Aiming shows a hunt while an arrow's path is built from tunnel buttons.
func (r Renderer) Aiming(h view.Hunt, path wumpus.Path) rest.Message {
	c := r.huntCard(h, path)
	r.surroundings(&c, h)
	tip, undone := h.Room, path
	if len(path) == 0 {
		c.add("", r.Say("hunt.aim_first"))
	} else {
		tip, undone = path[len(path)-1], path[:len(path)-1]
		c.add("", r.Say("hunt.aim", "Path", text.Rooms(path, " → "), "Length", strconv.Itoa(len(path)), "Most", strconv.Itoa(wumpus.MaxPath)))
	}
	if slices.Contains(path, h.Room) {
		c.add(r.Say("hunt.aim_at_self"))
	}
	var onward row
	for _, room := range tip.Tunnels() {
		longer := append(slices.Clone(path), room)
		b := button(primary, "🎯", r.Say("button.aim", "Room", text.Room(room)), Aim.in(h.Game, longer.String()))
		onward = append(onward, disabledIf(len(path) >= wumpus.MaxPath, b))
	}
	c.rows = []row{onward, {
		disabledIf(len(path) == 0, button(warning, "🏹", r.Say("button.release"), Release.in(h.Game, path.String()))),
		disabledIf(len(path) == 0, button(secondary, "", r.Say("button.undo"), Aim.in(h.Game, undone.String()))),
		button(secondary, "", r.Say("button.cancel"), ShowHunt.in(h.Game)),
	}}
	r.prove(&c, h.Game)
	return r.message(c)
}

// OfferQuit asks first, because the button is a thumb's width from Shoot.
func (r Renderer) OfferQuit(h view.Hunt) rest.Message {
	return ask(r.Say("hunt.offer_quit"), row{button(warning, "", r.Say("button.give_up"), Quit.in(h.Game))})
}

// RoomChoices is autocomplete's three rooms.
func (r Renderer) RoomChoices(h view.Hunt) []rest.Choice {
	var choices []rest.Choice
	for _, room := range h.Room.Tunnels() {
		name := r.Say("hunt.choice", "Room", text.Room(room))
		if h.Known[room].Bats {
			name = r.Say("hunt.choice_bats", "Room", text.Room(room))
		} else if h.Known[room].Visited {
			name = r.Say("hunt.choice_visited", "Room", text.Room(room))
		}
		choices = append(choices, rest.NumberChoice(name, int(room)))
	}
	return choices
}
