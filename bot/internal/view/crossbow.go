package view

import (
	"time"

	"arbalest/persistence/id"
)

// Seat is a member in a channel, which is what a crossbow is paired to.
type Seat struct {
	Guild   id.Guild
	Channel id.Channel
	Member  Member
}

// PairingCode is shown once, to its member alone.
type PairingCode struct {
	Code    string
	Expires time.Time
}
