package paint

import "math"

// scans is how many horizontal lines sample each row of pixels.
const scans = 4

// Fill paints a shape with smooth edges. A convex shape meets a scan line in
// one stretch, so only its edge is worked out pixel by pixel; x/image/vector
// would visit the whole bounding box of every slanted line.
func (c Canvas) Fill(s Shape, ink Ink) {
	top, bottom := 0, 0
	for i, p := range s {
		if p.Y < s[top].Y {
			top = i
		}
		if p.Y > s[bottom].Y {
			bottom = i
		}
	}
	one, other := side{shape: s, next: top, step: 1}, side{shape: s, next: top, step: len(s) - 1}
	one.turn()
	other.turn()
	for y := max(int(math.Floor(s[top].Y)), c.Rect.Min.Y); y < min(int(math.Ceil(s[bottom].Y)), c.Rect.Max.Y); y++ {
		var stretches [scans]stretch
		for i := range stretches {
			if scan := float64(y) + (float64(i)+0.5)/scans; scan > s[top].Y && scan < s[bottom].Y {
				a, b := one.cross(scan), other.cross(scan)
				stretches[i] = stretch{min(a, b), max(a, b)}
			}
		}
		c.fillRow(y, &stretches, ink)
	}
}

// side walks down the left or the right of a shape.
type side struct {
	shape      Shape
	next, step int
	from, to   Point
	slope      float64
}

func (s *side) turn() {
	s.from = s.shape[s.next]
	if s.next += s.step; s.next >= len(s.shape) {
		s.next -= len(s.shape)
	}
	s.to = s.shape[s.next]
	s.slope = (s.to.X - s.from.X) / (s.to.Y - s.from.Y)
}

// cross is where the side meets a scan line, in parts of a pixel. Lines come top first.
func (s *side) cross(y float64) int {
	for s.to.Y <= y {
		s.turn()
	}
	return int((s.from.X + (y-s.from.Y)*s.slope) * parts)
}

// parts is how finely a pixel's width is measured.
const parts = 16

// stretch is where a scan line is inside a shape, in parts of a pixel.
type stretch struct{ left, right int }

func (c Canvas) fillRow(y int, stretches *[scans]stretch, ink Ink) {
	touched, covered := stretch{math.MaxInt32, 0}, stretch{0, math.MaxInt32}
	for _, s := range stretches {
		covered = stretch{max(covered.left, s.left), min(covered.right, s.right)}
		if s.left < s.right {
			touched = stretch{min(touched.left, s.left), max(touched.right, s.right)}
		}
	}
	solidFrom, solidTo := (covered.left+parts-1)/parts, covered.right/parts
	end, row := min((touched.right+parts-1)/parts, c.Rect.Max.X), c.PixOffset(0, y)
	for x := max(touched.left/parts, c.Rect.Min.X); x < end; x++ {
		if last := min(solidTo, end); x >= solidFrom && x < last {
			fill(c.Pix[row+x:row+last], ink)
			x = last - 1
			continue
		}
		inside := 0
		for i := range stretches {
			inside += max(0, min(stretches[i].right, (x+1)*parts)-max(stretches[i].left, x*parts))
		}
		c.Pix[row+x] = c.palette.blend(ink, c.Pix[row+x], (inside*opaque+scans*parts/2)/(scans*parts))
	}
}
