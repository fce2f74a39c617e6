package art

import (
	"image"

	"golang.org/x/image/draw"

	"arbalest/bot/internal/art/encode"
	"arbalest/bot/internal/art/paint"
	"arbalest/games/slots"
)

const (
	smearHeight = 200
	smearPitch  = 240 // from one symbol of a turning reel to the next
	// smearStep is how far a reel turns in a tick. Over half the pitch, it would seem to run backwards.
	smearStep = 88
)

// blur draws turning reels. A GIF pays again for every frame, mostly by its
// changes of colour, so a passing symbol is a streaked silhouette in one ink.
type blur struct {
	machine *machine
	smears  [slots.Symbols]paint.Canvas
}

func newBlur(m *machine) *blur {
	b := &blur{machine: m}
	for s := range slots.Symbols {
		b.smears[s] = smear(m, s)
	}
	return b
}

func smear(m *machine, s slots.Symbol) paint.Canvas {
	const streaks, streakWidth = 9, 12
	c := m.palette.NewCanvas(image.Rect(0, 0, cellSize, smearHeight), slate)
	outline, symbol := image.NewAlpha(image.Rect(0, 0, streaks, smearHeight-40)), symbolSprite(s).Image()
	draw.BiLinear.Scale(outline, outline.Rect, symbol, symbol.Bounds(), draw.Src, nil)
	ink := mainInk(m.plain[s])
	for i := range streaks {
		top, bottom := smearHeight, 0
		for y := range outline.Rect.Dy() {
			if outline.AlphaAt(i, y).A > 0x80 {
				top, bottom = min(top, y), y
			}
		}
		x, trail := (cellSize-streaks*streakWidth)/2+i*streakWidth, 36*(i%2)
		for y := top + 40 - trail; y < bottom+40; y++ {
			for dx := range streakWidth {
				c.SetColorIndex(x+dx, y, ink)
			}
		}
	}
	return c
}

// mainInk is the commonest ink of the symbol in a cell.
func mainInk(cell paint.Canvas) paint.Ink {
	var counts [256]int
	var main paint.Ink
	for _, ink := range cell.Pix {
		if counts[ink]++; ink != slate && counts[ink] > counts[main] {
			main = ink
		}
	}
	return main
}

// draw shows the reels from first rightwards, after the given number of ticks.
func (b *blur) draw(c paint.Canvas, first, ticks int) {
	for reel := first; reel < slots.Side; reel++ {
		w := c.Crop(window(reel))
		w.Rectangle(w.Rect, slate)
		turned := ticks*smearStep + reel*smearPitch*2/5
		for place := -1; place*smearPitch < w.Rect.Dy(); place++ {
			symbol := (turned/smearPitch - place + 3 + 5*reel) * 3 % int(slots.Symbols)
			w.Paste(b.smears[symbol], w.Rect.Min.Add(image.Pt(0, place*smearPitch+turned%smearPitch)))
		}
	}
}

func (b *blur) frame(first, ticks int) encode.Frame {
	c := b.machine.backdrop.Clone()
	defer c.Release()
	b.draw(c, first, ticks)
	reels := c.Crop(reelsRect(first))
	return encode.Frame{Patch: smallestPatch(reels), At: reels.Rect.Min, Delay: tick}
}

// opening starts the reels and empties the tally, but lets the name show through.
func (b *blur) opening() encode.Frame {
	c := b.machine.palette.NewCanvas(reelsRect(0).Union(tallyRect), paint.Clear)
	for _, r := range []image.Rectangle{reelsRect(0), tallyRect} {
		c.Paste(b.machine.backdrop.Crop(r), r.Min)
	}
	b.draw(c, 0, 0)
	return encode.Frame{Patch: smallestPatch(c), At: c.Rect.Min, Delay: tick}
}
