// Package slots is the slot machine: nine cells, fourteen symbols, and matches
// that count anywhere on the grid.
package slots

// Rules is the version of these rules, stored with every spin.
const Rules = 1

// Symbol is one face of a reel.
type Symbol int

// The symbols, in the order in which they are drawn.
const (
	Cherry Symbol = iota
	Watermelon
	Lemon
	Bar
	Plum
	Heart
	Clover
	Orange
	Bell
	Coin
	Horseshoe
	Grapes
	Apple
	Diamond

	// Symbols is how many there are.
	Symbols
)

var paytable = [Symbols]struct {
	name   string
	points [3]int // for two, three, and four or more
	line   bool
}{
	Cherry:     {"cherry", [3]int{1, 2, 5}, false},
	Watermelon: {"watermelon", [3]int{0, 1, 6}, false},
	Lemon:      {"lemon", [3]int{0, 3, 3}, false},
	Bar:        {"bar", [3]int{0, 1, 4}, false},
	Plum:       {"plum", [3]int{0, 1, 5}, false},
	Heart:      {"heart", [3]int{2, 5, 15}, false},
	Clover:     {"clover", [3]int{2, 7, 15}, true},
	Orange:     {"orange", [3]int{1, 4, 7}, false},
	Bell:       {"bell", [3]int{3, 10, 18}, true},
	Coin:       {"coin", [3]int{3, 8, 16}, true},
	Horseshoe:  {"horseshoe", [3]int{3, 10, 26}, true},
	Grapes:     {"grapes", [3]int{0, 3, 10}, false},
	Apple:      {"apple", [3]int{0, 2, 6}, false},
	Diamond:    {"diamond", [3]int{7, 15, 48}, true},
}

// String is the symbol's stable name, as in "cherry".
func (s Symbol) String() string { return paytable[s].name }

// Points is what count cells of s score.
func (s Symbol) Points(count int) int {
	if count < 2 {
		return 0
	}
	return paytable[s].points[min(count, 4)-2]
}

// Line reports whether count cells of s are a big win, with a line through them.
func (s Symbol) Line(count int) bool { return paytable[s].line && count >= 3 }
