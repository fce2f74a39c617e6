package face

import (
	"image"
	"sync"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/art/encode"
	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/art/sprites"
	"arbalest/bot/internal/play/slots"
	"arbalest/bot/internal/text"
	engine "arbalest/games/slots"
)

// The picture is small, because every byte waits for the uplink.
const (
	cellWidth  = 120
	cellHeight = 3 * encode.BandHeight // cells start and end on the bands of the GIF encoder
	reelGap    = 4
	reelPitch  = cellWidth + reelGap
	reelsLeft  = 10
	reelsTop   = 9
	spinWidth  = 2*reelsLeft + engine.Side*reelPitch - reelGap
	spinHeight = 2*reelsTop + engine.Side*cellHeight
	symbolSize = 84
	// symbolInks is how many colours a symbol keeps. The size of both files grows with it.
	symbolInks = 7

	maxStillBytes = 15_000
)

// pictureParts is the backdrop and the cells that every spin's picture uses. They are drawn once.
type pictureParts struct {
	palette    *paint.Palette
	backdrop   paint.Canvas
	withPanel  paint.Canvas
	plain, lit [engine.Symbols]paint.Canvas // whole cells
}

var sharedParts = sync.OnceValue(func() *pictureParts {
	names := []sprites.Name{sprites.Star}
	for s := range engine.Symbols {
		names = append(names, symbolSprite(s))
	}
	p := art.NewPalette([]paint.Ink{art.Slate, art.Cream}, names...)
	parts := &pictureParts{palette: p, backdrop: p.NewCanvas(image.Rect(0, 0, spinWidth, spinHeight), paint.Clear)}
	art.DrawFrame(parts.backdrop, parts.backdrop.Rect, 16, 3, art.Gold, art.Night)
	for reel := range engine.Side {
		parts.backdrop.Rectangle(window(reel), art.Slate)
	}
	parts.withPanel = withPanel(p, parts.backdrop)
	star := p.FlatSprite(sprites.Star.Image(), 16, 1)
	for s := range engine.Symbols {
		parts.plain[s], parts.lit[s] = parts.cells(p.FlatSprite(symbolSprite(s).Image(), symbolSize, symbolInks), star)
	}
	return parts
})

func symbolSprite(s engine.Symbol) sprites.Name { return sprites.Name(s.String()) }

// cells draws a symbol on its reel, and on the framed and starred tile of a scoring cell.
func (parts *pictureParts) cells(symbol, star *paint.Sprite) (plain, lit paint.Canvas) {
	r := image.Rect(0, 0, cellWidth, cellHeight)
	plain, lit = parts.palette.NewCanvas(r, art.Slate), parts.palette.NewCanvas(r, art.Slate)
	// The corners are square, because round ones take many more bytes in every scoring cell.
	frame := image.Rect(0, 2, cellWidth, cellHeight-2)
	lit.Rectangle(frame, art.Gold)
	lit.Rectangle(frame.Inset(5), art.Cream)
	lit.Rectangle(image.Rect(0, 0, 25, 25).Add(frame.Min), art.Gold)
	lit.Rectangle(image.Rect(3, 3, 23, 23).Add(frame.Min), art.Night)
	lit.Stamp(star, paint.Pt(13, 15))
	plain.Stamp(symbol, paint.Middle(r))
	lit.Stamp(symbol, paint.Middle(r))
	return plain, lit
}

func cellRect(cell int) image.Rectangle {
	x, y := reelsLeft+cell%engine.Side*reelPitch, reelsTop+cell/engine.Side*cellHeight
	return image.Rect(x, y, x+cellWidth, y+cellHeight)
}

// window is a reel's three cells.
func window(reel int) image.Rectangle {
	return cellRect(reel).Union(cellRect(reel + engine.Cells - engine.Side))
}

// stillThatFits has the totals, unless they would take it over maxStillBytes. That happens only to the rare grids with three lines.
func stillThatFits(p *text.Printer, s slots.View) (_ art.Picture, hasTotals bool) {
	if still := stillPicture(s.Grid, totalsOf(p, s)); len(still.Parts[0]) <= maxStillBytes {
		return still, true
	}
	return stillPicture(s.Grid, nil), false
}

// stillPicture is a spin's result, as a PNG.
func stillPicture(g engine.Grid, t totals) art.Picture {
	c := sharedParts().draw(g, t)
	defer c.Release()
	return art.SmallPNG("spin", c)
}

func (parts *pictureParts) draw(g engine.Grid, t totals) paint.Canvas {
	backdrop := parts.backdrop
	if t != nil {
		backdrop = parts.withPanel
	}
	c := backdrop.Clone()
	for _, f := range t {
		f.whole().draw(c)
	}
	for cell, symbol := range g {
		face := parts.plain[symbol]
		if scores(g, symbol) {
			face = parts.lit[symbol]
		}
		c.Paste(face, cellRect(cell).Min)
	}
	for _, line := range drawnLinesOf(g) {
		c.Stamp(line.sprite, paint.Point{})
	}
	return c
}

func scores(g engine.Grid, s engine.Symbol) bool { return s.Points(len(cellsOf(g, s))) > 0 }

func cellsOf(g engine.Grid, s engine.Symbol) []int {
	cells := make([]int, 0, engine.Cells)
	for cell, symbol := range g {
		if symbol == s {
			cells = append(cells, cell)
		}
	}
	return cells
}
