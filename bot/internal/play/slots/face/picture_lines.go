package face

import (
	"image"
	"math"
	"slices"
	"sync"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/art/encode"
	"arbalest/bot/internal/art/paint"
	engine "arbalest/games/slots"
)

const (
	winLineWidth   = 6
	winLineOutline = 2
	winNodeRadius  = 8
	winLineBow     = 48 // how far a line bends aside to miss a cell
)

// winLineStyles tells apart the three lines that one grid can have.
var winLineStyles = [engine.Side]struct {
	ink  paint.Ink
	node func(centre paint.Point, radius float64) paint.Shape
}{
	{art.Coral, paint.Disc},
	{art.Sky, art.Diamond},
	{art.Mint, art.Square},
}

// winLine is all that decides how a line looks. There are fewer than a thousand.
type winLine struct {
	through [engine.Cells]bool
	style   int // an index in winLineStyles
}

func drawnLinesOf(g engine.Grid) (lines []*drawnLine) {
	for _, match := range g.Matches() {
		if !match.Line {
			continue
		}
		line := winLine{style: len(lines)}
		for cell, symbol := range g {
			line.through[cell] = symbol == match.Symbol
		}
		lines = append(lines, line.drawn())
	}
	return lines
}

// drawnLine is a winLine in the forms that pictures need.
type drawnLine struct {
	sprite  *paint.Sprite            // relative to the picture's top left corner
	frame   encode.Patch             // draws it in an animation
	crosses map[image.Rectangle]bool // the bands of the cells' tiles that it changes
}

var drawnLines sync.Map // from winLine to *drawnLine

// drawn draws the line on first use, and keeps it.
func (l winLine) drawn() *drawnLine {
	if known, ok := drawnLines.Load(l); ok {
		return known.(*drawnLine)
	}
	c := l.draw(sharedParts().palette)
	line := &drawnLine{sprite: c.Sprite(paint.Clear), frame: encode.NewPatch(c.Paletted), crosses: bandsTouched(c)}
	drawnLines.Store(l, line)
	return line
}

// draw returns the line on a transparent canvas, so that it can lie over any symbols.
func (l winLine) draw(p *paint.Palette) paint.Canvas {
	var cells []int
	for cell, on := range l.through {
		if on {
			cells = append(cells, cell)
		}
	}
	style, points := winLineStyles[l.style], trace(route(cells))
	var bounds image.Rectangle
	for _, point := range points {
		bounds = bounds.Union(paint.Around(point, 4*winNodeRadius, 4*winNodeRadius))
	}
	c := p.NewCanvas(bounds, paint.Clear)
	art.Stroke(c, points, winLineWidth+2*winLineOutline, art.Night)
	for _, cell := range cells {
		c.Fill(style.node(cellCentre(cell), winNodeRadius+winLineOutline), art.Night)
	}
	art.Stroke(c, points, winLineWidth, style.ink)
	for _, cell := range cells {
		c.Fill(style.node(cellCentre(cell), winNodeRadius), style.ink)
	}
	return c
}

func cellCentre(cell int) paint.Point { return paint.Middle(cellRect(cell)) }

func cellDistance(a, b int) float64 { return cellCentre(a).Sub(cellCentre(b)).Length() }

// route orders cells into a short line: the best of the walks that always go to the nearest cell left.
func route(cells []int) []int {
	var best []int
	shortest := math.Inf(1)
	for start := range cells {
		walk, length := slices.Clone(cells), 0.0
		walk[0], walk[start] = walk[start], walk[0]
		for i := 1; i < len(walk); i++ {
			for j := i + 1; j < len(walk); j++ {
				if cellDistance(walk[i-1], walk[j]) < cellDistance(walk[i-1], walk[i]) {
					walk[i], walk[j] = walk[j], walk[i]
				}
			}
			length += cellDistance(walk[i-1], walk[i])
		}
		if length < shortest {
			best, shortest = walk, length
		}
	}
	return best
}

// trace joins the cells' centres. It bends around a cell that lies straight
// between two of them, which would otherwise seem to be on the line.
func trace(cells []int) []paint.Point {
	points := []paint.Point{cellCentre(cells[0])}
	for i, to := range cells[1:] {
		from := cells[i]
		if jumps := (from+to)%2 == 0 && (from%engine.Side+to%engine.Side)%2 == 0; !jumps {
			points = append(points, cellCentre(to))
			continue
		}
		// Always to the same side, so that two lines do not meet in one gap.
		bow := math.Copysign(winLineBow, float64(to-from))
		points = append(points, art.Arc(cellCentre(from), cellCentre(to), bow, 8)[1:]...)
	}
	return points
}
