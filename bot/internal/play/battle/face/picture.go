package face

import (
	"image"
	"strconv"
	"sync"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/art/sprites"
	"arbalest/bot/internal/play/battle"
	engine "arbalest/games/battle"
)

const (
	battleHeight = 452
	seaWidth     = 368
	seaTop       = 74
	seaBottom    = 358
	headline     = 40 // the middle of the row above the seas
	bannerHeight = 150
	// maxRounds is how many salvos use up a sea.
	maxRounds = engine.SeaCells / engine.SalvoShots
)

// half is one fleet's half of the picture. The two fleets face each other.
type half struct {
	art.Team
	name    string
	wins    engine.Result
	left    int
	heading float64 // 1 to the right, -1 to the left
}

var halves = [2]half{
	{Team: art.Teams[0], name: "1", wins: engine.First, left: art.Margin, heading: 1},
	{Team: art.Teams[1], name: "2", wins: engine.Second, left: art.CardWidth - art.Margin - seaWidth, heading: -1},
}

func (h half) sea() image.Rectangle { return image.Rect(h.left, seaTop, h.left+seaWidth, seaBottom) }

// fromEdge is the point a distance from the outer edge of the half.
func (h half) fromEdge(distance, y float64) paint.Point {
	return paint.Pt(paint.Middle(h.sea()).X+h.heading*(distance-seaWidth/2), y)
}

// pictureParts is the backdrop and the sprites that every battle's picture uses. They are drawn once.
type pictureParts struct {
	palette  *paint.Palette
	backdrop paint.Canvas
	ships    [len(halves)]map[engine.Ship]*paint.Sprite
	icons    map[sprites.Name]*paint.Sprite
}

var sharedParts = sync.OnceValue(func() *pictureParts {
	names := []sprites.Name{sprites.Blast, sprites.Trophy, sprites.Handshake, sprites.Flag, sprites.Waves}
	p := art.NewPalette([]paint.Ink{art.CardInk, art.Sea, art.Night, art.Sky, art.Rose}, names...)
	parts := &pictureParts{palette: p, backdrop: art.NewCard(p, battleHeight), icons: art.Icons(p, 56, names...)}
	for i, h := range halves {
		parts.ships[i] = h.recordShips(p)
		h.drawEmblem(parts.backdrop, headline)
		parts.backdrop.Fill(paint.Box(h.sea(), 22), art.Sea)
		parts.backdrop.Fill(paint.Box(h.gauge(), 18), art.Night)
		drawSeaCells(parts.backdrop, h, engine.SeaCells, 4, 4, art.Slate)
		parts.backdrop.Stamp(art.Icon(p, sprites.Waves, 36), h.gaugeLabel().Move(-14, 0))
	}
	return parts
})

// Picture is both fleets after the latest round, as a PNG.
func Picture(b battle.View) art.Picture {
	parts := sharedParts()
	c := parts.backdrop.Clone()
	defer c.Release()
	drawRound(c, b.Turn)
	for i, h := range halves {
		parts.drawResult(c, h, b)
		parts.drawFleet(c, i, b.Fleets[i], b.Hits[i])
		drawGauge(c, h, b.Fleets[i].Unshot)
	}
	return art.PNG("battle", c)
}

// banner stands for both fleets while they are untouched: the two largest ships, bow to bow. It leaves a phone room for the bets.
var banner = sync.OnceValue(func() art.Picture {
	parts := sharedParts()
	c := art.NewCard(parts.palette, bannerHeight)
	c.Fill(paint.Box(c.Rect.Inset(art.Margin/2), 20), art.Sea)
	for i, h := range halves {
		h.drawEmblem(c, bannerHeight/2)
		c.Stamp(parts.ships[i][engine.NewAutomaton().Fleets[i].Ships[engine.Ships-1]], h.fromEdge(100, bannerHeight/2))
	}
	c.Stamp(parts.icons[sprites.Blast], paint.Middle(c.Rect))
	return art.PNG("battle", c)
})

func (h half) drawEmblem(c paint.Canvas, y float64) {
	c.Fill(h.Emblem(h.fromEdge(40, y), 24), h.Ink)
	c.Text(art.BodyFont, h.name, h.fromEdge(40, y), paint.Centre, art.Night)
}

// drawRound draws a dot for each round that a battle can last, and lights those that have been fired.
func drawRound(c paint.Canvas, round int) {
	for i := range maxRounds {
		size, ink := 6.0, art.Steel
		if i < round {
			size, ink = 11, art.Gold
		}
		c.Fill(paint.Disc(paint.Pt(art.CardWidth/2+32*(float64(i)-(maxRounds-1)/2.0), headline), size), ink)
	}
}

func (parts *pictureParts) drawResult(c paint.Canvas, h half, b battle.View) {
	at := h.fromEdge(110, headline)
	switch {
	case b.Result == h.wins:
		art.DrawFrame(c, h.sea(), 22, 5, art.Gold, art.Sea)
		c.Stamp(parts.icons[sprites.Trophy], at)
	case b.Result == engine.Draw:
		c.Stamp(parts.icons[sprites.Handshake], at)
	case b.Result == "" && b.Over():
		c.Stamp(parts.icons[sprites.Flag], at)
	}
}

func (h half) gauge() image.Rectangle {
	return image.Rect(h.left, seaBottom+8, h.left+seaWidth, battleHeight-18)
}

func (h half) gaugeLabel() paint.Point {
	return paint.Pt(float64(h.left)+46, paint.Middle(h.gauge()).Y)
}

// drawGauge draws a block for each unshot cell. The backdrop has a small dot for every cell, which shows where there is no block.
func drawGauge(c paint.Canvas, h half, unshot int) {
	c.Text(art.MediumFont, strconv.Itoa(unshot), h.gaugeLabel().Move(36, 0), paint.Centre, art.White)
	drawSeaCells(c, h, unshot, 8, 8, h.Ink)
}

func drawSeaCells(c paint.Canvas, h half, count, width, height int, ink paint.Ink) {
	const rows, across, down = 5, 11, 11
	first := paint.Around(h.gaugeLabel().Move(88, -rows/2*down), width, height)
	for cell := range count {
		c.Rectangle(first.Add(image.Pt(cell/rows*across, cell%rows*down)), ink)
	}
}
