package art

import (
	"image"
	"strconv"
	"sync"

	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/art/sprites"
	"arbalest/bot/internal/view"
	"arbalest/games/battle"
)

const (
	battleHeight = 592
	seaWidth     = 368
	seaTop       = 96
	seaBottom    = 452
	// mostRounds is how many salvos use up a sea.
	mostRounds = battle.SeaCells / battle.SalvoShots
)

// navy is one side's look. The first is all circles and the second all corners, and they face each other.
type navy struct {
	name    string
	wins    battle.Result
	ink     paint.Ink
	left    int
	heading float64 // 1 to the right, -1 to the left
	emblem  func(centre paint.Point, radius float64) paint.Shape
}

var navies = [2]navy{
	{name: "1", wins: battle.First, ink: sky, left: margin, heading: 1, emblem: paint.Disc},
	{name: "2", wins: battle.Second, ink: violet, left: cardWidth - margin - seaWidth, heading: -1, emblem: lozenge},
}

func (n navy) sea() image.Rectangle { return image.Rect(n.left, seaTop, n.left+seaWidth, seaBottom) }

// astern is the point a distance from the outer edge of the navy's half.
func (n navy) astern(distance, y float64) paint.Point {
	return paint.Pt(paint.Middle(n.sea()).X+n.heading*(distance-seaWidth/2), y)
}

// seas is what all battles are drawn from.
type seas struct {
	backdrop paint.Canvas
	signs    map[sprites.Name]*paint.Sprite
}

var seaKit = sync.OnceValue(func() *seas {
	names := []sprites.Name{sprites.Blast, sprites.Trophy, sprites.Handshake, sprites.Flag, sprites.Waves}
	p := newPalette([]paint.Ink{card, sea, night, sky, violet}, names...)
	k := &seas{backdrop: newCard(p, battleHeight), signs: icons(p, 60, names...)}
	for _, n := range navies {
		k.backdrop.Fill(n.emblem(n.astern(40, headline), 30), n.ink)
		k.backdrop.Text(largeFont, n.name, n.astern(40, headline), paint.Centre, night)
		k.backdrop.Fill(paint.Box(n.sea(), 22), sea)
		k.backdrop.Fill(paint.Box(n.gauge(), 18), night)
		k.backdrop.Stamp(icon(p, sprites.Waves, 40), n.gaugeLabel().Move(0, -24))
	}
	return k
})

// Battle is both fleets after the latest round, as a PNG.
func Battle(b view.Battle) Picture {
	k := seaKit()
	c := k.backdrop.Clone()
	defer c.Release()
	drawRound(c, b.Turn)
	for side, n := range navies {
		k.drawResult(c, n, b)
		k.drawFleet(c, n, b.Fleets[side], b.Hits[side])
		drawGauge(c, n, b.Fleets[side].Unshot)
	}
	return still("battle", c)
}

// drawRound is the round's number over a pip for each that a battle can last.
func drawRound(c paint.Canvas, round int) {
	c.Text(largeFont, strconv.Itoa(round), paint.Pt(cardWidth/2, headline-10), paint.Centre, white)
	for i := range mostRounds {
		size, ink := 4.0, steel
		if i < round {
			size, ink = 7, gold
		}
		c.Fill(paint.Disc(paint.Pt(cardWidth/2+19*(float64(i)-(mostRounds-1)/2.0), headline+26), size), ink)
	}
}

func (k *seas) drawResult(c paint.Canvas, n navy, b view.Battle) {
	at := n.astern(118, headline)
	switch {
	case b.Result == n.wins:
		framed(c, n.sea(), 22, 5, gold, sea)
		c.Stamp(k.signs[sprites.Trophy], at)
	case b.Result == battle.Draw:
		c.Stamp(k.signs[sprites.Handshake], at)
	case b.Result == "" && b.Over():
		c.Stamp(k.signs[sprites.Flag], at)
	}
}

func (n navy) gauge() image.Rectangle {
	return image.Rect(n.left, seaBottom+12, n.left+seaWidth, battleHeight-margin)
}

func (n navy) gaugeLabel() paint.Point {
	return paint.Pt(float64(n.left)+46, paint.Middle(n.gauge()).Y)
}

// drawGauge has a square for each unshot cell, and a speck for each that is used up.
func drawGauge(c paint.Canvas, n navy, unshot int) {
	const rows, across, down = 5, 13, 16
	c.Text(bodyFont, strconv.Itoa(unshot), n.gaugeLabel().Move(0, 20), paint.Centre, white)
	for cell := range battle.SeaCells {
		at := n.gaugeLabel().Move(float64(56+cell/rows*across), float64((cell%rows-rows/2)*down))
		if cell < unshot {
			c.Rectangle(paint.Around(at, across-3, down-3), n.ink)
		} else {
			c.Rectangle(paint.Around(at, 4, 4), slate)
		}
	}
}
