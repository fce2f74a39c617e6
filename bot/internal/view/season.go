package view

import (
	"arbalest/games/credit"
	"arbalest/persistence/id"
)

// Season is a season that has ended.
type Season struct {
	Number  int
	Channel id.Channel    // where it was ended
	ResetTo *credit.Cents // nil if balances were kept
}
