package art

import (
	"image"
	"image/color"

	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/art/sprites"
	"arbalest/bot/internal/view"
)

// The inks have the same indexes in every game's palette.
const (
	night = paint.Clear + 1 + iota
	card
	panel
	slate
	steel
	muted
	white
	cream
	gold
	coral
	mint
	sky
	violet
	sea
	ocean
	rose
	wine
)

var inks = []color.RGBA{
	night:  rgb(0x0c0f21),
	card:   rgb(0x171b36),
	panel:  rgb(0x232952),
	slate:  rgb(0x303870),
	steel:  rgb(0x535e9f),
	muted:  rgb(0x9aa5cf),
	white:  rgb(0xf3f5ff),
	cream:  rgb(0xfff4d6),
	gold:   rgb(0xffc53d),
	coral:  rgb(0xff7452),
	mint:   rgb(0x6fe3a0),
	sky:    rgb(0x6fc3ff),
	violet: rgb(0xc3a4ff),
	sea:    rgb(0x14335e),
	ocean:  rgb(0x2764a5),
	rose:   rgb(0xff9fb4),
	wine:   rgb(0xa84668),
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// A phone shows a picture at 45% of its size, where smallFont is still 12 pixels.
var (
	tinyFont  = &paint.Font{Size: 18} // only for sums too long for any other
	smallFont = &paint.Font{Size: 27}
	roomFont  = &paint.Font{Size: 31}
	bodyFont  = &paint.Font{Size: 34}
	largeFont = &paint.Font{Size: 44}
	hugeFont  = &paint.Font{Size: 60}
)

const (
	cardWidth = 800
	margin    = 24
	// headline is the middle of the row at the top of every card.
	headline = 50
	nameLeft = margin + 8
)

// newPalette suits the given sprites, drawn on the given grounds.
func newPalette(grounds []paint.Ink, names ...sprites.Name) *paint.Palette {
	pictures := make([]image.Image, len(names))
	for i, name := range names {
		pictures[i] = name.Image()
	}
	return paint.NewPalette(inks, grounds, pictures)
}

func icon(p *paint.Palette, name sprites.Name, size int) *paint.Sprite {
	return p.Sprite(name.Image(), size)
}

// newCard has a rim, which sets it off from a dark page as its body does from a light one.
func newCard(p *paint.Palette, height int) paint.Canvas {
	c := p.NewCanvas(image.Rect(0, 0, cardWidth, height), paint.Clear)
	framed(c, c.Rect, 30, 3, steel, card)
	return c
}

func framed(c paint.Canvas, r image.Rectangle, radius float64, thickness int, frame, inside paint.Ink) {
	c.Fill(paint.Box(r, radius), frame)
	c.Fill(paint.Box(r.Inset(thickness), radius-float64(thickness)), inside)
}

func drawName(c paint.Canvas, m view.Member, width int) {
	drawFittedName(c, bodyFont.Fit(m.Name, width))
}

func drawFittedName(c paint.Canvas, name string) {
	c.Text(bodyFont, name, paint.Pt(nameLeft, headline), paint.Left, white)
}

func icons(p *paint.Palette, size int, names ...sprites.Name) map[sprites.Name]*paint.Sprite {
	set := map[sprites.Name]*paint.Sprite{}
	for _, name := range names {
		set[name] = icon(p, name, size)
	}
	return set
}
