package duel_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arbalest/games/battle/duel"
	"arbalest/games/fair"
	"arbalest/games/internal/gametest"
)

func TestBerthsAreEveryPlaceForAShipOnce(t *testing.T) {
	for decks, want := range []struct{ all, onRim int }{{}, {100, 36}, {180, 36}, {160, 32}, {140, 28}, {}} {
		places, onRim := map[duel.Set]bool{}, 0
		for _, berth := range duel.Berths(decks) {
			places[berth.Cells()] = true
			if berth.OnRim() {
				onRim++
			}
		}
		if len(duel.Berths(decks)) != want.all || len(places) != want.all || onRim != want.onRim {
			t.Errorf("%d decks: %d places, %d on the rim, want %+v", decks, len(places), onRim, want)
		}
	}
}

func TestAClashRedrawsTheWholeFleet(t *testing.T) {
	fleet := example()
	ships := slices.Concat([]duel.Ship{ship("A5", "D5"), ship("J1", "J3"), ship("E6", "G6")}, fleet[:])
	var rolls []gametest.Roll
	for _, s := range ships {
		berths := duel.Berths(s.Decks())
		rolls = append(rolls, gametest.Roll{Below: len(berths), Gives: slices.Index(berths, s)})
	}
	if got := duel.RandomFleet(gametest.Script(t, rolls...)); got != fleet {
		t.Errorf("got %v", got)
	}
}

func TestDrawnFleetsAreLegalAndReadBack(t *testing.T) {
	gametest.Check(t, func(t *rapid.T, source fair.Source) {
		for _, fleet := range []duel.Fleet{duel.RandomFleet(source), duel.RimFleet(source)} {
			if again, err := duel.ParseFleet(fleet.String()); again != fleet {
				t.Errorf("%v was read back as %v, %v", fleet, again, err)
			}
		}
	})
}

func TestARimFleetKeepsItsLongShipsOnTheBorder(t *testing.T) {
	border := drawn(`
		##########
		#........#
		#........#
		#........#
		#........#
		#........#
		#........#
		#........#
		#........#
		##########`)
	gametest.Check(t, func(t *rapid.T, source fair.Source) {
		for _, s := range duel.RimFleet(source) {
			if s.Decks() > 1 && !s.Cells().Without(border).Empty() {
				t.Errorf("%v leaves the border", s)
			}
		}
	})
}
