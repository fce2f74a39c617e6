package duel

import (
	"sync"

	"arbalest/games/fair"
)

// berth is a ship with its cells worked out once.
type berth struct {
	ship  Ship
	cells Set
	zone  Set // the cells and those around them
}

// choices is the berths of each ship of a fleet, longest ship first.
var choices = sync.OnceValue(func() [][]berth {
	var perShip [][]berth
	for decks := MaxDecks; decks >= 1; decks-- {
		var berths []berth
		for _, ship := range Berths(decks) {
			berths = append(berths, berth{ship: ship, cells: ship.Cells(), zone: ship.box(1)})
		}
		for range FullCensus()[decks] {
			perShip = append(perShip, berths)
		}
	}
	return perShip
})

// RandomFleet draws evenly among all legal layouts: each ship, longest first,
// takes any of its Berths, and the first clash starts the whole fleet again.
// That takes about 4,000 tries, so store the fleet instead of drawing it twice.
func RandomFleet(source fair.Source) Fleet {
	// Redrawing only the ship that clashed would favour some layouts.
	return layOut(func(berths []berth, taken Set) (berth, bool) {
		drawn := berths[source.Draw(len(berths))]
		return drawn, !drawn.cells.Meets(taken)
	})
}

// RimFleet hides the long ships as people do. Each ship, longest first, takes
// any place still legal, and those of two or more decks lie wholly on the border.
func RimFleet(source fair.Source) Fleet {
	return layOut(func(berths []berth, taken Set) (berth, bool) {
		var legal []berth
		for _, b := range berths {
			if !b.cells.Meets(taken) && (b.ship.Decks() == 1 || b.ship.OnRim()) {
				legal = append(legal, b)
			}
		}
		if len(legal) == 0 {
			return berth{}, false
		}
		return legal[source.Draw(len(legal))], true
	})
}

// layOut places ship after ship, and starts afresh whenever choose fails.
func layOut(choose func(berths []berth, taken Set) (berth, bool)) Fleet {
	var fleet Fleet
	var taken Set
	perShip := choices()
	for placed := 0; placed < len(fleet); {
		b, ok := choose(perShip[placed], taken)
		if !ok {
			placed, taken = 0, Set{}
			continue
		}
		fleet[placed], taken = b.ship, taken.Union(b.zone)
		placed++
	}
	return fleet.sorted()
}
