package slots

import (
	"fmt"

	"arbalest/games/credit"
)

// Rate is the cents that one point pays for each credit bet: 22 is a rate of 0.22.
type Rate int

const (
	// MinRate is the lowest rate that a server may set.
	MinRate Rate = 1
	// DefaultRate returns 93.91% of what is bet.
	DefaultRate Rate = 22
	// MaxRate is the highest rate that returns less than is bet.
	MaxRate Rate = 23
)

// String is the rate as players see it, as in "0.22".
func (r Rate) String() string { return fmt.Sprintf("%d.%02d", r/100, r%100) }

// Payout is what points pay on a bet of whole credits. It is exact at every bet.
func (r Rate) Payout(points int, bet credit.Cents) credit.Cents {
	return credit.Cents(int64(points) * bet.Credits() * int64(r))
}

// Return is the share of all bets that the machine pays back at this rate.
func (r Rate) Return() float64 {
	census := Exact()
	return float64(census.Points*int64(r)) / float64(census.Grids*int64(credit.One))
}
