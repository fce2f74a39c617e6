package slots

import (
	"slices"

	"arbalest/games/fair"
)

const (
	// Side is the grid's width and height.
	Side = 3
	// Cells is the number of cells in a grid.
	Cells = Side * Side
)

// Grid is one spin's cells, row by row.
type Grid [Cells]Symbol

// Spin fills a grid, each cell drawn evenly.
func Spin(source fair.Source) Grid {
	var g Grid
	for cell := range g {
		g[cell] = Symbol(source.Draw(int(Symbols)))
	}
	return g
}

// Match is one symbol's part of a score.
type Match struct {
	Symbol Symbol
	Count  int
	Points int
	Line   bool
}

// Matches lists the symbols that score, in the order of the paytable.
func (g Grid) Matches() []Match {
	var counts [Symbols]int
	for _, s := range g {
		counts[s]++
	}
	var matches []Match
	for s := range Symbols {
		if points := s.Points(counts[s]); points > 0 {
			matches = append(matches, Match{Symbol: s, Count: counts[s], Points: points, Line: s.Line(counts[s])})
		}
	}
	return matches
}

// Points is the sum over Matches.
func (g Grid) Points() int {
	points := 0
	for _, m := range g.Matches() {
		points += m.Points
	}
	return points
}

// BigWin reports whether any match has a line.
func (g Grid) BigWin() bool {
	return slices.ContainsFunc(g.Matches(), func(m Match) bool { return m.Line })
}
