package wumpus

import (
	"errors"
	"slices"

	"arbalest/games/fair"
)

// ErrNoTunnel refuses a walk to a room that is not next to the hunter's.
var ErrNoTunnel = errors.New("no tunnel leads to that room")

func (h Hunt) walk(to Room, source fair.Source) (Hunt, Outcome, error) {
	if !h.Hunter.Leads(to) {
		return h, Outcome{}, ErrNoTunnel
	}
	var outcome Outcome
	eaten, fallen := WalkedIntoWumpus, FellInPit
	for h.Hunter = to; ; h.Hunter = outcome.Drops[len(outcome.Drops)-1] {
		switch {
		case h.Hunter == h.Cave.Wumpus:
			h.Ending = eaten
		case slices.Contains(h.Cave.Pits[:], h.Hunter):
			h.Ending = fallen
		case slices.Contains(h.Cave.Bats[:], h.Hunter):
			outcome.Drops = append(outcome.Drops, anyOther(h.Hunter, source))
			eaten, fallen = DroppedOnWumpus, DroppedInPit
			continue
		}
		return h, outcome, nil
	}
}

func anyOther(than Room, source fair.Source) Room {
	room := Room(source.Draw(Rooms-1) + 1)
	if room >= than {
		room++
	}
	return room
}
