package paint

import (
	"encoding/binary"
	"image"
	"sync"
)

// Canvas is a paletted image to draw on. Whatever falls outside it is clipped.
type Canvas struct {
	*image.Paletted
	palette *Palette
}

// spare keeps half a megabyte a picture away from the garbage collector.
var spare = sync.Pool{New: func() any { return new(image.Paletted) }}

// NewCanvas is filled with one ink.
func (p *Palette) NewCanvas(bounds image.Rectangle, ink Ink) Canvas {
	c := Canvas{image.NewPaletted(bounds, p.model), p}
	fill(c.Pix, ink)
	return c
}

// Clone copies a canvas. Release the copy when it has been encoded.
func (c Canvas) Clone() Canvas {
	m := spare.Get().(*image.Paletted)
	*m = image.Paletted{Pix: append(m.Pix[:0], c.Pix...), Stride: c.Stride, Rect: c.Rect, Palette: c.Palette}
	return Canvas{m, c.palette}
}

// Release lets a later Clone reuse the pixels.
func (c Canvas) Release() { spare.Put(c.Paletted) }

// Crop is a part of the canvas that shares its pixels and coordinates.
func (c Canvas) Crop(r image.Rectangle) Canvas {
	return Canvas{c.SubImage(r).(*image.Paletted), c.palette}
}

// Paste copies a canvas of the same palette, its top left corner going to at.
func (c Canvas) Paste(part Canvas, at image.Point) {
	shift := at.Sub(part.Rect.Min)
	r := part.Rect.Add(shift).Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(c.row(y, r.Min.X, r.Max.X), part.row(y-shift.Y, r.Min.X-shift.X, r.Max.X-shift.X))
	}
}

// Rectangle paints whole pixels.
func (c Canvas) Rectangle(r image.Rectangle, ink Ink) {
	r = r.Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		fill(c.row(y, r.Min.X, r.Max.X), ink)
	}
}

// row is the pixels from left up to right, which must be on the canvas.
func (c Canvas) row(y, left, right int) []Ink {
	start := c.PixOffset(left, y)
	return c.Pix[start : start+right-left]
}

func fill(pixels []Ink, ink Ink) {
	word := uint64(ink) * 0x0101010101010101
	for ; len(pixels) >= 8; pixels = pixels[8:] {
		binary.LittleEndian.PutUint64(pixels, word)
	}
	for i := range pixels {
		pixels[i] = ink
	}
}
