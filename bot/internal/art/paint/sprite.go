package paint

import (
	"image"

	"golang.org/x/image/draw"
)

// Sprite is a picture converted to one palette.
type Sprite struct {
	size   image.Point
	inks   []Ink
	covers []uint8
}

// Sprite scales a picture to the given size and converts it.
func (p *Palette) Sprite(picture image.Image, width, height int) *Sprite {
	scaled := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.BiLinear.Scale(scaled, scaled.Rect, picture, picture.Bounds(), draw.Src, nil)
	s := &Sprite{size: scaled.Rect.Size(), inks: make([]Ink, width*height), covers: make([]uint8, width*height)}
	match := p.matcher()
	for i := range s.inks {
		hue, cover := split(scaled.RGBAAt(i%width, i/width))
		s.inks[i], s.covers[i] = match(hue), uint8(cover)
		// Each change of ink costs an encoder time and bytes, so drop those that nobody would see.
		if i > 0 && distance(hue, p.colors[s.inks[i-1]]) < distance(hue, p.colors[s.inks[i]])+unnoticed {
			s.inks[i] = s.inks[i-1]
		}
	}
	return s
}

// unnoticed is the distance between colours that pass for the same.
const unnoticed = 900

// Stamp draws a sprite about a point.
func (c Canvas) Stamp(s *Sprite, centre Point) {
	whole := Around(centre, s.size.X, s.size.Y)
	r := whole.Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		start := (y-whole.Min.Y)*s.size.X + r.Min.X - whole.Min.X
		row, inks, covers := c.row(y, r.Min.X, r.Max.X), s.inks[start:], s.covers[start:]
		for x, ground := range row {
			row[x] = c.palette.blend(inks[x], ground, int(covers[x]))
		}
	}
}
