package paint

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// edgeWeight is how many pixels each shade of an ink's edge is thought to fill.
const edgeWeight = 40

// demand is a colour that pictures will ask for.
type demand struct {
	color  color.RGBA
	pixels int
	miss   int // distance to the nearest colour chosen so far
}

// survey lists the colours wanted in the order met, so that palettes are the same on every run.
func survey(inks []color.RGBA, grounds []Ink, pictures []image.Image) []demand {
	var demands []demand
	index := map[color.RGBA]int{}
	want := func(c color.RGBA, cover, pixels int) {
		for _, ground := range grounds {
			seen := mix(c, inks[ground], cover)
			if _, ok := index[seen]; !ok {
				index[seen] = len(demands)
				demands = append(demands, demand{color: seen, miss: math.MaxInt})
			}
			demands[index[seen]].pixels += pixels
		}
	}
	for _, ink := range inks[1:] {
		for cover := 1; cover < opaque; cover++ {
			want(ink, cover, edgeWeight)
		}
	}
	for _, picture := range pictures {
		size := picture.Bounds().Size()
		for i := range size.X * size.Y {
			if hue, cover := split(picture.At(i%size.X, i/size.X)); cover > 0 {
				want(hue, cover, 1)
			}
		}
	}
	return demands
}

// choose fills the palette greedily, each time with the colour that is missed
// the most. Unlike averaging methods it keeps an emoji's flat colours exact.
func choose(inks []color.RGBA, demands []demand) []color.RGBA {
	colors := slices.Clone(inks)
	for next := 1; next < len(colors); next++ {
		worst := demand{}
		for i := range demands {
			d := &demands[i]
			if d.miss = min(d.miss, distance(d.color, colors[next])); d.miss*d.pixels >= worst.miss*worst.pixels {
				worst = *d
			}
		}
		if next == len(colors)-1 && len(colors) < paletteSize {
			colors = append(colors, worst.color)
		}
	}
	return colors
}
