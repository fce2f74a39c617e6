package duel_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arbalest/games/battle/duel"
	"arbalest/games/fair"
	"arbalest/games/internal/gametest"
)

func TestASetAgreesWithAListOfItsCellsOnTheGrid(t *testing.T) {
	lists := rapid.SliceOf(rapid.Map(rapid.Uint8(), func(n uint8) duel.Cell { return duel.Cell(n) }))
	gametest.Check(t, func(t *rapid.T, _ fair.Source) {
		one, other := lists.Draw(t, "one"), lists.Draw(t, "other")
		a, b := duel.SetOf(one...), duel.SetOf(other...)
		var listed []duel.Cell
		for n := range 256 {
			c := duel.Cell(n)
			inA, inB := n < 100 && slices.Contains(one, c), n < 100 && slices.Contains(other, c)
			got := [...]bool{a.Has(c), a.Union(b).Has(c), a.Within(b).Has(c), a.Without(b).Has(c)}
			if want := [...]bool{inA, inA || inB, inA && inB, inA && !inB}; got != want {
				t.Fatalf("cell %d: got %v, want %v", n, got, want)
			}
			if inA {
				listed = append(listed, c)
			}
		}
		if !slices.Equal(slices.Collect(a.All()), listed) || a.Len() != len(listed) || a.Empty() != (listed == nil) {
			t.Errorf("got %v, want %v", a, listed)
		}
	})
}
