package art

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"arbalest/bot/internal/art/paint"
)

func decode(t *testing.T, p Picture) *image.Paletted {
	t.Helper()
	m, err := png.Decode(bytes.NewReader(p.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	return m.(*image.Paletted)
}

// difference bounds the pixels in which two pictures of one palette differ.
func difference(a, b *image.Paletted) (r image.Rectangle) {
	for i := range a.Pix {
		if x, y := i%a.Stride, i/a.Stride; a.Pix[i] != b.Pix[i] {
			r = r.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return r
}

// count is how many pixels have the ink, in a square about a point.
func count(m *image.Paletted, centre paint.Point, side int, ink paint.Ink) (n int) {
	r := paint.Around(centre, side, side)
	for i := range side * side {
		if m.ColorIndexAt(r.Min.X+i%side, r.Min.Y+i/side) == ink {
			n++
		}
	}
	return n
}

func grey(m image.Image, p image.Point) int {
	return int(color.GrayModel.Convert(m.At(p.X, p.Y)).(color.Gray).Y)
}

func pixelsIn(m *image.Paletted, r image.Rectangle) (pixels []byte) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		pixels = append(pixels, m.Pix[m.PixOffset(r.Min.X, y):][:r.Dx()]...)
	}
	return pixels
}
