// Package captain is the computer's side of a duel. It is given only what a
// player would see, so it cannot cheat.
//
// `arbalest verify game` draws its shots again, so any change to how it aims
// or places needs a new duel.Rules.
package captain

import (
	"slices"

	"arbalest/games/battle/duel"
	"arbalest/games/fair"
)

// Level is how well the computer plays.
type Level string

const (
	Easy   Level = "easy"   // fires at random
	Normal Level = "normal" // fires at random, but finishes what it wounds
	Hard   Level = "hard"   // weighs every place where a ship may lie
)

// Levels lists every Level, the weakest first.
func Levels() []Level { return []Level{Easy, Normal, Hard} }

func (l Level) Valid() bool { return slices.Contains(Levels(), l) }

// Aim chooses so many unknown cells, or all if fewer are left. The same sea
// and draws give the same cells. A level that is not Valid plays as Hard.
func (l Level) Aim(sea duel.Sea, shots int, source fair.Source) duel.Set {
	shots = min(shots, sea.Unknown().Len())
	switch l {
	case Easy:
		return scatter(shots, source, sea.Unknown())
	case Normal:
		return huntAndTarget(sea, shots, source)
	default:
		return plan(sea, shots, source)
	}
}

// Place lays out the computer's own fleet. An even draw leaves a player no habit to learn.
func Place(source fair.Source) duel.Fleet { return duel.RandomFleet(source) }

// scatter draws cells evenly, and uses each tier up before it turns to the next.
func scatter(shots int, source fair.Source, tiers ...duel.Set) duel.Set {
	var chosen duel.Set
	for _, tier := range tiers {
		for chosen.Len() < shots && !tier.Without(chosen).Empty() {
			chosen = chosen.With(anyOf(tier.Without(chosen), source))
		}
	}
	return chosen
}

func anyOf(cells duel.Set, source fair.Source) duel.Cell {
	list := slices.AppendSeq(make([]duel.Cell, 0, duel.Size*duel.Size), cells.All())
	return list[source.Draw(len(list))]
}
