// Package record is a match as its seed, its settings and its moves. Nothing
// else is stored about a game: play, replays and verification all rebuild it
// from these, so they cannot disagree.
package record

import (
	"fmt"

	"arbalest/games/fair"
	"arbalest/persistence/id"
)

// Origin fixes every draw of a match.
type Origin struct {
	ID   id.Match
	Seed fair.Seed
}

// Move 0 sets the game up; the players' moves count from 1.
func (o Origin) stream(move int) *fair.Stream { return o.Seed.Stream(string(o.ID), int64(move)) }

func checkRules(stored, known int) error {
	if stored != known {
		return fmt.Errorf("it was played under rules version %d, and this release knows version %d", stored, known)
	}
	return nil
}
