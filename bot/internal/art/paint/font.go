package paint

import (
	"image"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is Go Bold at one size. It is safe for concurrent use.
type Font struct {
	Size float64 // in pixels

	mu     sync.Mutex
	face   font.Face
	glyphs map[rune]*glyph // only those that the typeface has, so a few hundred at most
}

type glyph struct {
	mask    *image.Alpha // placed relative to the pen
	advance int
}

// capHeight is the height of a capital or a digit, as a share of the size.
const capHeight = 0.72

var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

// must is for the font that is compiled in, which cannot fail to load.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func hasGlyph(r rune) bool {
	index, err := typeface().GlyphIndex(nil, r)
	return err == nil && index != 0
}

func (f *Font) glyph(r rune) *glyph {
	f.mu.Lock()
	defer f.mu.Unlock()
	if g, ok := f.glyphs[r]; ok {
		return g
	}
	if f.face == nil {
		f.face = must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: f.Size, DPI: 72}))
		f.glyphs = map[rune]*glyph{}
	}
	bounds, mask, from, advance, ok := f.face.Glyph(fixed.Point26_6{}, r)
	g := &glyph{mask: image.NewAlpha(bounds), advance: advance.Round()}
	if ok {
		draw.Draw(g.mask, bounds, mask, from, draw.Src)
		f.glyphs[r] = g
	}
	return g
}

// Width is how wide a text is drawn.
func (f *Font) Width(text string) int {
	width := 0
	for _, r := range text {
		width += f.glyph(r).advance
	}
	return width
}

// Align is which part of a text is at its anchor.
type Align int

const (
	Left Align = iota
	Centre
	Right
)

// Text draws one line, with the middle of its capitals level with the anchor.
func (c Canvas) Text(f *Font, text string, anchor Point, align Align, ink Ink) {
	pen := anchor.Move(-float64(f.Width(text)*int(align))/2, f.Size*capHeight/2).pixel()
	for _, r := range text {
		g := f.glyph(r)
		c.stencil(g.mask, pen, ink)
		pen.X += g.advance
	}
}

func (c Canvas) stencil(mask *image.Alpha, at image.Point, ink Ink) {
	r := mask.Rect.Add(at).Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, alphas := c.row(y, r.Min.X, r.Max.X), mask.Pix[mask.PixOffset(r.Min.X-at.X, y-at.Y):]
		for x, ground := range row {
			row[x] = c.palette.blend(ink, ground, coverage(alphas[x]))
		}
	}
}
