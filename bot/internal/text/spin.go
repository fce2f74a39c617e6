package text

import (
	"slices"
	"strings"

	"arbalest/games/slots"
)

// Symbol is a slot symbol's name.
func (p *Printer) Symbol(s slots.Symbol) string { return p.Say("symbol." + s.String()) }

// SpinAlt is the alt text of a spin's picture.
func (p *Printer) SpinAlt(grid slots.Grid) string {
	rows := make([]string, 0, slots.Side)
	for row := range slices.Chunk(grid[:], slots.Side) {
		rows = append(rows, p.Symbol(row[0])+", "+p.Symbol(row[1])+", "+p.Symbol(row[2]))
	}
	return p.Say("spin.alt", "Rows", strings.Join(rows, "; "))
}
