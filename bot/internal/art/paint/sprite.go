package paint

import (
	"image"

	"golang.org/x/image/draw"
)

// Sprite is a picture converted to one palette, and sorted into what can be
// copied and what must be blended.
type Sprite struct {
	bounds image.Rectangle // about the point at which it is stamped
	solids []solid
	edges  []edge
}

// solid is opaque pixels side by side.
type solid struct {
	x, y int16
	inks []Ink
}

// edge is a pixel that lets the ground show through.
type edge struct {
	x, y  int16
	ink   Ink
	cover uint8
}

// newSprite asks for each pixel in reading order.
func newSprite(bounds image.Rectangle, pixel func(x, y int) (ink Ink, cover int)) *Sprite {
	s := &Sprite{bounds: bounds}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		inSolid := false
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			ink, cover := pixel(x, y)
			switch {
			case cover == opaque && inSolid:
				last := &s.solids[len(s.solids)-1]
				last.inks = append(last.inks, ink)
			case cover == opaque:
				s.solids = append(s.solids, solid{int16(x), int16(y), []Ink{ink}})
			case cover > 0:
				s.edges = append(s.edges, edge{int16(x), int16(y), ink, uint8(cover)})
			}
			inSolid = cover == opaque
		}
	}
	return s
}

// Sprite scales a picture to a square of the given side and converts it.
func (p *Palette) Sprite(picture image.Image, side int) *Sprite {
	scaled := image.NewRGBA(Around(Point{}, side, side))
	draw.BiLinear.Scale(scaled, scaled.Rect, picture, picture.Bounds(), draw.Src, nil)
	previous := Clear
	return newSprite(scaled.Rect, func(x, y int) (Ink, int) {
		hue, cover := split(scaled.RGBAAt(x, y))
		if cover == 0 {
			previous = Clear
			return Clear, 0
		}
		// Each change of ink costs an encoder time and bytes, so drop those that nobody would see.
		ink := p.nearest(hue)
		if previous == Clear || distance(hue, p.colors[previous]) > distance(hue, p.colors[ink])+unnoticed {
			previous = ink
		}
		return previous, cover
	})
}

// Record keeps what a function draws about the origin, within the bounds. Its
// edges are smoothed against the given ground, which is left out.
func (p *Palette) Record(bounds image.Rectangle, ground Ink, draw func(Canvas)) *Sprite {
	c := p.NewCanvas(bounds, ground)
	draw(c)
	return newSprite(bounds, func(x, y int) (Ink, int) {
		if ink := c.ColorIndexAt(x, y); ink != ground {
			return ink, opaque
		}
		return Clear, 0
	})
}

// unnoticed is the distance between colours that pass for the same.
const unnoticed = 900

// Stamp draws a sprite about a point. One that would not fit whole is left out.
func (c Canvas) Stamp(s *Sprite, centre Point) {
	at := centre.pixel()
	if !s.bounds.Add(at).In(c.Rect) {
		return
	}
	origin := c.PixOffset(at.X, at.Y)
	for _, part := range s.solids {
		copy(c.Pix[origin+int(part.y)*c.Stride+int(part.x):], part.inks)
	}
	for _, e := range s.edges {
		c.blendEdge(origin, e, e.ink)
	}
}

// stencil is Stamp with one ink in place of the sprite's own.
func (c Canvas) stencil(s *Sprite, at image.Point, ink Ink) {
	if !s.bounds.Add(at).In(c.Rect) {
		return
	}
	origin := c.PixOffset(at.X, at.Y)
	for _, part := range s.solids {
		fill(c.Pix[origin+int(part.y)*c.Stride+int(part.x):][:len(part.inks)], ink)
	}
	for _, e := range s.edges {
		c.blendEdge(origin, e, ink)
	}
}

func (c Canvas) blendEdge(origin int, e edge, ink Ink) {
	pixel := &c.Pix[origin+int(e.y)*c.Stride+int(e.x)]
	*pixel = c.palette.blends[e.cover-1][ink][*pixel]
}
