package view

import (
	"time"

	"arbalest/bot/internal/wire"
	"arbalest/persistence/id"
)

// Seat is a member in a channel, which is what a crossbow is paired to.
type Seat struct {
	Guild   id.Guild
	Channel id.Channel
	Member  Member
}

// Crossbow is a crossbow as viewers see it. A channel has at most one that is connected.
type Crossbow struct {
	Seat
	Connected bool
	Pose      wire.Pose // zero until its bridge has sent one
	Hunt      wire.Hunt // the latest that its bridge was sent
}

// PairingCode is shown once, to its member alone.
type PairingCode struct {
	Code    string
	Expires time.Time
}

// Pairing is how a member's crossbow stands in one channel.
type Pairing struct {
	Since       time.Time // zero if none is paired
	CodeExpires time.Time // zero if no code is waiting
	Holder      Crossbow  // whoever's is connected there
}

// Wire is the hunt as a bridge is told it, and as package narration takes it.
func (h Hunt) Wire() wire.Hunt {
	told := wire.Hunt{
		Status: wire.Open, Match: string(h.ID), Turn: h.Turn,
		Room: h.Room, Arrows: h.Arrows, Warnings: wire.Warnings(h.Warnings), Ending: h.Ending,
	}
	if last, moved := h.Last(); moved {
		told.Last = wire.NewStep(last.Move, last.Outcome)
	}
	switch {
	case h.Ending != "":
		told.Status = wire.Ended
	case h.Closing == Idle:
		told.Status = wire.Idled
	case h.Over():
		told.Status = wire.Quit
	}
	return told
}
