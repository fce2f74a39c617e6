package art

import (
	"image"
	"sync"

	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/art/sprites"
	"arbalest/bot/internal/view"
	"arbalest/games/slots"
)

const (
	spinHeight = 592
	cellSize   = 152
	symbolSize = 108
	reelPad    = 5 // between a reel's edge and its cells
	reelGap    = 7
	reelsTop   = 96
)

// machine is what all spins are drawn from.
type machine struct {
	palette    *paint.Palette
	backdrop   paint.Canvas
	plain, lit [slots.Symbols]paint.Canvas // whole cells
	icons      [slots.Symbols]*paint.Sprite
	star, chip *paint.Sprite
}

var slotKit = sync.OnceValue(func() *machine {
	names := []sprites.Name{sprites.Star, sprites.Chip}
	for s := range slots.Symbols {
		names = append(names, symbolSprite(s))
	}
	p := newPalette([]paint.Ink{slate, cream, panel}, names...)
	m := &machine{palette: p, backdrop: newCard(p, spinHeight), star: icon(p, sprites.Star, 24), chip: icon(p, sprites.Chip, 36)}
	for reel := range slots.Side {
		m.backdrop.Fill(paint.Box(reelRect(reel), 22), slate)
	}
	m.drawTallyBackdrop()
	for s := range slots.Symbols {
		m.icons[s] = icon(p, symbolSprite(s), 54)
		m.plain[s], m.lit[s] = m.cells(icon(p, symbolSprite(s), symbolSize))
	}
	return m
})

func symbolSprite(s slots.Symbol) sprites.Name { return sprites.Name(s.String()) }

// cells draws a symbol on its reel, and on the framed and starred tile of a scoring cell.
func (m *machine) cells(symbol *paint.Sprite) (plain, lit paint.Canvas) {
	r := image.Rect(0, 0, cellSize, cellSize)
	plain, lit = m.palette.NewCanvas(r, slate), m.palette.NewCanvas(r, slate)
	framed(lit, r.Inset(2), 18, 6, gold, cream)
	plain.Stamp(symbol, paint.Middle(r))
	lit.Stamp(symbol, paint.Middle(r))
	corner := paint.Pt(21, 21)
	lit.Fill(paint.Disc(corner, 19), gold)
	lit.Fill(paint.Disc(corner, 16), night)
	lit.Stamp(m.star, corner)
	return plain, lit
}

func cellRect(cell int) image.Rectangle {
	x := margin + reelPad + cell%slots.Side*(cellSize+2*reelPad+reelGap)
	y := reelsTop + reelPad + 3 + cell/slots.Side*cellSize
	return image.Rect(x, y, x+cellSize, y+cellSize)
}

// window is a reel's three cells.
func window(reel int) image.Rectangle {
	return cellRect(reel).Union(cellRect(reel + slots.Cells - slots.Side))
}

func reelRect(reel int) image.Rectangle {
	w := window(reel)
	return image.Rect(w.Min.X-reelPad, reelsTop, w.Max.X+reelPad, spinHeight-margin)
}

// Spin is a spin's result, as a PNG.
func Spin(s view.Spin) Picture {
	c := slotKit().compose(s)
	defer c.Release()
	drawWinLines(c, s.Grid)
	return still("spin", c)
}

// compose draws all of a spin but the lines of a big win.
func (m *machine) compose(s view.Spin) paint.Canvas {
	c := m.backdrop.Clone()
	drawName(c, s.Player, tallyRect.Min.X-2*margin)
	for cell, symbol := range s.Grid {
		face := m.plain[symbol]
		if scores(s.Grid, symbol) {
			face = m.lit[symbol]
		}
		c.Paste(face, cellRect(cell).Min)
	}
	m.drawTally(c, s)
	return c
}

func scores(g slots.Grid, s slots.Symbol) bool { return s.Points(len(cellsOf(g, s))) > 0 }

func cellsOf(g slots.Grid, s slots.Symbol) []int {
	cells := make([]int, 0, slots.Cells)
	for cell, symbol := range g {
		if symbol == s {
			cells = append(cells, cell)
		}
	}
	return cells
}
