package captain

import (
	"sync"

	"arbalest/games/battle/duel"
)

// berth is a place for a ship, with its cells worked out once.
type berth struct {
	cells, around duel.Set
	decks         int
	onRim         bool
}

// berths is every place for every length of ship.
var berths = sync.OnceValue(func() []*berth {
	var all []*berth
	for decks := 1; decks <= duel.MaxDecks; decks++ {
		for _, ship := range duel.Berths(decks) {
			all = append(all, &berth{cells: ship.Cells(), around: ship.Around(), decks: decks, onRim: ship.OnRim()})
		}
	}
	return all
})

// guess is a berth that may hold a ship, and the chance that it does.
type guess struct {
	*berth
	chance float64
}

// possible lists the berths that nothing seen rules out, with no chances yet.
func possible(sea duel.Sea) []guess {
	unknown := sea.Unknown()
	room := unknown.Union(sea.Hits)
	guesses := make([]guess, 0, len(berths()))
	for _, b := range berths() {
		fits := sea.Afloat[b.decks] > 0 && b.cells.Without(room).Empty()
		// A hit beside the berth is another ship's, and a ship hit all over would have sunk.
		if fits && !b.around.Meets(sea.Hits) && b.cells.Meets(unknown) {
			guesses = append(guesses, guess{berth: b})
		}
	}
	return guesses
}
