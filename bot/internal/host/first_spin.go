package host

import (
	"context"
	"errors"

	"arbalest/bot/internal/view"
	"arbalest/games/credit"
	"arbalest/persistence"
)

// WithFirstSpin adds the bet and the rate of the retired pair's first spin, if it has one. Finding that spin
// takes a search of the member's history, so this is a long read of its own, which holds up no action.
func (h *Host) WithFirstSpin(ctx context.Context, actor Actor, seeds view.Seeds) (view.Seeds, error) {
	if seeds.Retired == nil || seeds.Retired.Spins == 0 {
		return seeds, nil
	}
	spin, err := Read(ForLongRead(ctx), h, func(r *persistence.Reader) (persistence.NumberedSpin, error) {
		return r.FirstSpin(actor.Guild, actor.Member.ID, seeds.Retired.Pair)
	})
	if errors.Is(err, persistence.ErrNotFound) {
		return seeds, nil
	}
	seeds.Retired.FirstBet, seeds.Retired.FirstRate = spin.Bet, credit.Cents(spin.Rate)
	return seeds, err
}
