package duel

import (
	"iter"
	"math/bits"
)

// Set is some cells of a sea. The zero Set is empty, and == compares two.
type Set struct{ low, high uint64 } // bit n is Cell n

var wholeSea = Set{low: 1<<64 - 1, high: 1<<(Size*Size-64) - 1}

// SetOf collects cells, leaving out any that are off the grid.
func SetOf(cells ...Cell) Set {
	var s Set
	for _, c := range cells {
		s = s.With(c)
	}
	return s
}

// With is s and one more cell, unless that is off the grid.
func (s Set) With(c Cell) Set {
	// Go shifts every bit out at 64 and beyond, so only one half changes.
	return Set{s.low | 1<<c, s.high | 1<<(c-64)&wholeSea.high}
}

// Has reports whether c is in s.
func (s Set) Has(c Cell) bool { return (s.low>>c|s.high>>(c-64))&1 != 0 }

// Union is the cells in either set.
func (s Set) Union(t Set) Set { return Set{s.low | t.low, s.high | t.high} }

// Within is the cells of s that are also in t.
func (s Set) Within(t Set) Set { return Set{s.low & t.low, s.high & t.high} }

// Without is the cells of s that are not in t.
func (s Set) Without(t Set) Set { return Set{s.low &^ t.low, s.high &^ t.high} }

// Meets reports whether the sets share a cell.
func (s Set) Meets(t Set) bool { return !s.Within(t).Empty() }

// Empty reports whether s has no cell.
func (s Set) Empty() bool { return s.low|s.high == 0 }

// Len is how many cells s has.
func (s Set) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// All yields the cells row by row.
func (s Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for half, rest := range [...]uint64{s.low, s.high} {
			for ; rest != 0; rest &= rest - 1 {
				if !yield(Cell(64*half + bits.TrailingZeros64(rest))) {
					return
				}
			}
		}
	}
}
