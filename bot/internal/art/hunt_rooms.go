package art

import (
	"slices"
	"strconv"

	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/art/sprites"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus"
)

const (
	roomRadius = 28
	// denRadius is that of a room with someone or something in it.
	denRadius = 38
)

func (k *cave) drawRooms(c paint.Canvas, h view.Hunt) {
	for r := wumpus.Room(1); r <= wumpus.Rooms; r++ {
		if inside := occupants(h, r); len(inside) > 0 {
			k.drawDen(c, h, r, inside[0])
		} else {
			drawRoom(c, h, r)
		}
	}
	for r := wumpus.Room(1); r <= wumpus.Rooms; r++ {
		k.drawBadges(c, h, r)
	}
}

// occupants is what is known to be in a room, the most important first.
func occupants(h view.Hunt, r wumpus.Room) []sprites.Name {
	var names []sprites.Name
	if h.Cave != nil && h.Cave.Wumpus == r {
		names = append(names, sprites.Wumpus)
	}
	if h.Cave != nil && slices.Contains(h.Cave.Pits[:], r) {
		names = append(names, sprites.Pit)
	}
	if h.Known[r].Bats || h.Cave != nil && slices.Contains(h.Cave.Bats[:], r) {
		names = append(names, sprites.Bat)
	}
	switch {
	case h.Room != r:
		return names
	case h.Ending == "" || h.Ending == wumpus.Won:
		return append(names, sprites.Hunter)
	default:
		return append(names, sprites.Skull)
	}
}

func radius(h view.Hunt, r wumpus.Room) float64 {
	if len(occupants(h, r)) > 0 {
		return denRadius
	}
	return roomRadius
}

func offered(h view.Hunt, r wumpus.Room) bool { return !h.Over() && h.Room.Leads(r) }

// drawRoom is light once visited and dark until then, and ringed while a tunnel offers it.
func drawRoom(c paint.Canvas, h view.Hunt, r wumpus.Room) {
	at, rim, floor, number := roomCentre(r), steel, panel, muted
	if offered(h, r) {
		c.Fill(paint.Disc(at, roomRadius+5), gold)
		rim, number = night, white
	}
	if h.Known[r].Visited {
		floor, number = cream, night
	}
	c.Fill(paint.Disc(at, roomRadius), rim)
	c.Fill(paint.Disc(at, roomRadius-3), floor)
	c.Text(roomFont, strconv.Itoa(int(r)), at, paint.Centre, number)
}

// drawDen shows a room's occupant, with the number on a tag below.
func (k *cave) drawDen(c paint.Canvas, h view.Hunt, r wumpus.Room, occupant sprites.Name) {
	at, rim := roomCentre(r), muted
	switch {
	case r == h.Room && occupant != sprites.Hunter:
		rim = coral
	case r == h.Room || offered(h, r):
		rim = gold
	}
	c.Fill(paint.Disc(at, denRadius), rim)
	c.Fill(paint.Disc(at, denRadius-4), slate)
	c.Stamp(k.large[occupant], at.Move(0, -7))
	if occupant == sprites.Wumpus && h.Ending == wumpus.Won {
		cross(c, at.Move(0, -6), 19, 6+2*casing, night)
		cross(c, at.Move(0, -6), 19, 6, coral)
	}
	tag := at.Move(0, 32)
	c.Fill(paint.Box(paint.Around(tag, 46, 28), 12), rim)
	c.Text(smallFont, strconv.Itoa(int(r)), tag, paint.Centre, night)
}

// drawBadges sets beside a room its other occupants or, if it has none, what was sensed there.
func (k *cave) drawBadges(c paint.Canvas, h view.Hunt, r wumpus.Room) {
	names := warningSprites(h.Known[r].Warnings)
	if inside := occupants(h, r); len(inside) > 1 {
		names = inside[1:]
	}
	for i, name := range names {
		c.Stamp(k.small[name], roomCentre(r).Add(nooks(r)[i].Mul(radius(h, r)+14)))
	}
}

func warningSprites(w wumpus.Warnings) []sprites.Name {
	var names []sprites.Name
	if w.Stench {
		names = append(names, sprites.Stench)
	}
	if w.Draught {
		names = append(names, sprites.Draught)
	}
	if w.Noise {
		names = append(names, sprites.Noise)
	}
	return names
}
