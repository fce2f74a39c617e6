package wumpus

import (
	"errors"
	"slices"

	"arbalest/games/fair"
)

const (
	// Arrows is how many a hunter starts with.
	Arrows = 5
	// DefaultWakePercent is the usual chance that a miss moves the Wumpus.
	DefaultWakePercent = 75
)

// Ending is how a hunt ended. It is empty while the hunt goes on.
type Ending string

// One win and seven deaths.
const (
	Won              Ending = "won"
	WalkedIntoWumpus Ending = "walked_into_wumpus"
	WumpusCameIn     Ending = "wumpus_came_in"
	FellInPit        Ending = "fell_in_pit"
	DroppedOnWumpus  Ending = "dropped_on_wumpus"
	DroppedInPit     Ending = "dropped_in_pit"
	OutOfArrows      Ending = "out_of_arrows"
	ShotSelf         Ending = "shot_self"
)

// Endings lists every Ending, the win first.
func Endings() []Ending {
	return []Ending{Won, WalkedIntoWumpus, WumpusCameIn, FellInPit, DroppedOnWumpus, DroppedInPit, OutOfArrows, ShotSelf}
}

// ErrOver refuses a move in a hunt that has ended.
var ErrOver = errors.New("the hunt is over")

// Hunt is the whole state of a game. A move returns a new one.
type Hunt struct {
	Cave        Cave
	Hunter      Room
	Arrows      int
	WakePercent int
	Ending      Ending
}

// Start puts the hunter, the Wumpus, two pits and two bat colonies in six different rooms.
func Start(source fair.Source, wakePercent int) Hunt {
	free := make([]Room, Rooms)
	for i := range free {
		free[i] = Room(i + 1)
	}
	take := func() Room {
		i := source.Draw(len(free))
		room := free[i]
		free = slices.Delete(free, i, i+1)
		return room
	}
	return Hunt{
		Hunter:      take(),
		Cave:        Cave{Wumpus: take(), Pits: [2]Room{take(), take()}, Bats: [2]Room{take(), take()}},
		Arrows:      Arrows,
		WakePercent: wakePercent,
	}
}

// Over reports whether the hunt has ended.
func (h Hunt) Over() bool { return h.Ending != "" }

// Warnings is what the hunter senses now.
func (h Hunt) Warnings() Warnings {
	return Warnings{
		Stench:  h.Hunter.Leads(h.Cave.Wumpus),
		Draught: slices.ContainsFunc(h.Cave.Pits[:], h.Hunter.Leads),
		Noise:   slices.ContainsFunc(h.Cave.Bats[:], h.Hunter.Leads),
	}
}

// Move is a shot if it has a path, and otherwise a walk.
type Move struct {
	Walk  Room `json:"walk,omitempty"`
	Shoot Path `json:"shoot,omitempty"`
}

// Outcome is what the hunter learns from a move, apart from an Ending.
// It never tells whether a miss moved the Wumpus.
type Outcome struct {
	Drops  []Room `json:"drops,omitempty"`  // where bats dropped the hunter, in order
	Flight Path   `json:"flight,omitempty"` // the rooms that the arrow really entered
	Astray bool   `json:"astray,omitempty"` // the arrow lost its path and flew at random
}

// Play makes one move. A refused move draws nothing and returns the hunt as it was.
func (h Hunt) Play(move Move, source fair.Source) (Hunt, Outcome, error) {
	switch {
	case h.Over():
		return h, Outcome{}, ErrOver
	case len(move.Shoot) > 0:
		return h.shoot(move.Shoot, source)
	default:
		return h.walk(move.Walk, source)
	}
}
