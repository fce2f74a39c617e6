package view

import (
	"time"

	"arbalest/games/credit"
	"arbalest/games/slots"
	"arbalest/persistence/id"
)

// Spin is one settled spin.
type Spin struct {
	Number   int64 // unique among all spins
	Guild    id.Guild
	Channel  id.Channel
	Player   Member
	At       time.Time
	Grid     slots.Grid
	Rate     slots.Rate
	Bet      credit.Cents
	Payout   credit.Cents
	Clipped  credit.Cents // winnings lost to the cap on balances
	Balance  credit.Cents // afterwards
	SeedHash string
	Nonce    int64
}

func (s Spin) Net() credit.Cents { return s.Payout - s.Bet }

// Seeds is a member's slot seeds: the pair in use, and the hash of the one after it.
type Seeds struct {
	Hash     string
	Client   string
	Nonce    int64 // of the next spin
	NextHash string
	Retired  *RetiredSeed // the pair before this one, if any
}

// RetiredSeed is a pair that will never be used again.
type RetiredSeed struct {
	Seed   string
	Hash   string
	Client string
	Spins  int64
}
