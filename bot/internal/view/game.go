// Package view is what a viewer may know. Chat, pictures and pages are made
// from these types alone, and none of them holds a live seed or cave.
// Only a Helm holds a fleet.
package view

import (
	"time"

	"arbalest/persistence/id"
)

// Member is a person under their latest name in one server. The name is their own text.
type Member struct {
	ID   id.User
	Name string
}

// Kind is a game that lives in a channel.
type Kind string

const (
	KindHunt   Kind = "wumpus"
	KindBattle Kind = "battle"
	KindDuel   Kind = "duel"
)

// Closing is why a match stopped. It is empty while the match is open.
type Closing string

const (
	Finished Closing = "finished" // by its own rules
	Quit     Closing = "quit"
	Idle     Closing = "idle"
	Stopped  Closing = "stopped"  // by an admin, or by their reset of the season
	Orphaned Closing = "orphaned" // its channel was deleted

	// A challenge that was called off.
	Declined  Closing = "declined"
	Withdrawn Closing = "withdrawn"

	// From the operator's command line.
	Imported Closing = "imported" // it held a stake when balances were imported
	Restored Closing = "restored" // it was open in a restored backup; every stake is returned, however far it had gone
)

// Game is what all matches have in common.
type Game struct {
	ID       id.Match
	Guild    id.Guild
	Channel  id.Channel
	Message  id.Message // the latest that shows it, or 0
	Starter  Member
	Started  time.Time
	Turn     int // moves or rounds so far
	SeedHash string
	Closing  Closing
	Proof    *Proof // nil while the match is open
}

// Proof is what the end of a match reveals.
type Proof struct {
	Seed   string
	Record []byte // the file that `arbalest verify game` replays
}

// Match is a Hunt, a Battle or a Duel.
type Match interface{ Common() Game }

func (g Game) Common() Game { return g }

func (g Game) Over() bool { return g.Closing != "" }
