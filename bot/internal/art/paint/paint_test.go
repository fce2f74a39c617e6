package paint

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"
)

const black, white Ink = 1, 2

var greys = NewPalette([]color.RGBA{black: {A: 0xff}, white: {0xff, 0xff, 0xff, 0xff}}, []Ink{black}, nil)

func TestFillCoversAShapesArea(t *testing.T) {
	for name, test := range map[string]struct {
		shape Shape
		area  float64
	}{
		"disc":         {Disc(Pt(50, 50), 30), math.Pi * 30 * 30},
		"clipped disc": {Disc(Pt(0, 100), 40), math.Pi * 40 * 40 / 4},
		"box":          {Box(image.Rect(10, 10, 70, 50), 0), 60 * 40},
		"slanted line": {Line(Pt(10, 20), Pt(90, 80), 8), 100*8 + math.Pi*4*4},
		"diamond":      {Diamond(Pt(50.3, 50.6), 20), 2 * 20 * 20},
		"outside":      {Disc(Pt(-50, 50), 30), 0},
	} {
		c := greys.NewCanvas(image.Rect(0, 0, 100, 100), black)
		c.Fill(test.shape, white)
		area := 0.0
		for _, ink := range c.Pix {
			area += float64(greys.colors[ink].G) / 0xff
		}
		if math.Abs(area-test.area) > test.area/50 {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, area, test.area)
		}
	}
}

func TestFitMakesAnyTextDrawable(t *testing.T) {
	font := &Font{Size: 20}
	for text, want := range map[string]string{
		"Маруся Їжак":               "Маруся Їжак",
		"и\u0306":                   "й",
		"𝓡𝓸𝓫𝓲𝓷":                     "Robin",
		"a日本語b🏹":                    "a□b□",
		" a\n\t b\x00\u202ec\xff ":  "a bc",
		"x\u0334\u0335\u0336\u0337": "x",
		strings.Repeat("W", 1<<20):  "WWWWWWWWW…",
	} {
		if got := font.Fit(text, 200); got != want || font.Width(got) > 200 {
			t.Errorf("Fit(%.20q) = %q, %d wide; want %q", text, got, font.Width(got), want)
		}
	}
}
