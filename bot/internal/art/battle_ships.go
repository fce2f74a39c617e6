package art

import (
	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/art/sprites"
	"arbalest/games/battle"
)

const (
	deckPitch = 52
	bowLength = 18
	beam      = 52 // a hull's width
	berthGap  = 12
)

// formation is the ships of each row, as indexes in Fleet.Ships. Every row has five decks.
var formation = [...][]int{{9, 0}, {8, 6}, {7, 5}, {4, 3, 2, 1}}

func hullLength(s battle.Ship) float64 { return float64(s.Decks*deckPitch + bowLength) }

// berths is the middle of each ship's stern.
func (n navy) berths(f battle.Fleet) (sterns [battle.Ships]paint.Point) {
	for row, ships := range formation {
		length := -float64(berthGap)
		for _, i := range ships {
			length += hullLength(f.Ships[i]) + berthGap
		}
		distance := (seaWidth - length) / 2
		for _, i := range ships {
			sterns[i] = n.astern(distance, seaTop+55+82*float64(row))
			distance += hullLength(f.Ships[i]) + berthGap
		}
	}
	return sterns
}

// deckCentre counts decks from the bow, where the automaton's hits are drawn first.
func (n navy) deckCentre(stern paint.Point, s battle.Ship, deck int) paint.Point {
	return stern.Move(n.heading*(deckPitch*(float64(s.Decks-deck)-0.5)+2), 0)
}

func (k *seas) drawFleet(c paint.Canvas, n navy, f battle.Fleet, hits []battle.Hit) {
	var fresh [battle.Ships]int
	for _, hit := range hits {
		fresh[hit.Ship]++
	}
	for i, stern := range n.berths(f) {
		ship := f.Ships[i]
		n.drawHull(c, stern, ship)
		for deck := range ship.Decks {
			at := n.deckCentre(stern, ship, deck)
			switch {
			case deck >= ship.Hits:
				n.drawTurret(c, at)
			case deck >= ship.Hits-fresh[i]:
				c.Stamp(k.signs[sprites.Blast], at)
			case ship.Sunk():
				cross(c, at, 9, 6, steel)
			default:
				c.Fill(paint.Box(paint.Around(at, 42, 38), 9), night)
				cross(c, at, 9, 6, coral)
			}
		}
	}
}

// drawHull is solid while the ship floats, and a dark outline once it has sunk.
func (n navy) drawHull(c paint.Canvas, stern paint.Point, s battle.Ship) {
	if s.Sunk() {
		c.Fill(n.hull(stern, s, 0), ocean)
		c.Fill(n.hull(stern, s, 3), night)
		return
	}
	c.Fill(n.hull(stern.Move(0, 6), s, 0), ocean)
	c.Fill(n.hull(stern, s, 0), n.ink)
}

func (n navy) hull(stern paint.Point, s battle.Ship, inset float64) paint.Shape {
	aft, tip, half := inset, hullLength(s)-1.3*inset, beam/2-inset
	side := [...]paint.Point{
		{X: aft, Y: half - 12},
		{X: aft + 3, Y: half - 4},
		{X: aft + 11, Y: half},
		{X: tip - 34, Y: half},
		{X: tip - 22, Y: half - 3},
		{X: tip - 11, Y: half - 10},
		{X: tip, Y: 0},
	}
	hull := make(paint.Shape, 2*len(side))
	for i, p := range side {
		hull[i], hull[len(hull)-1-i] = stern.Move(n.heading*p.X, -p.Y), stern.Move(n.heading*p.X, p.Y)
	}
	return hull
}

func (n navy) drawTurret(c paint.Canvas, at paint.Point) {
	at = at.Move(-3*n.heading, 0)
	c.Fill(paint.Line(at, at.Move(24*n.heading, 0), 6), panel)
	c.Fill(n.emblem(at, 14), panel)
	c.Fill(n.emblem(at, 8), white)
}
