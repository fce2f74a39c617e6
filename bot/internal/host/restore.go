package host

import (
	"context"
	"math"
	"time"

	"arbalest/bot/internal/view"
	"arbalest/games/fair"
	"arbalest/persistence"
)

// Renewal is what Renew did.
type Renewal struct{ Seeds, Matches, Stakes int }

// Renew makes a restored database fit to play on, in one step. Any of its secrets may have
// been revealed since the backup was taken, so none of them may decide a result.
func (h *Host) Renew(ctx context.Context) (Renewal, error) {
	var done Renewal
	err := h.write(ctx, func(tx *persistence.Tx) error {
		guilds, err := tx.Guilds()
		if err != nil {
			return err
		}
		for _, guild := range guilds {
			a := &action{Host: h, tx: tx, actor: Actor{Guild: guild}, cause: persistence.Cause{Guild: guild, At: h.now(), Source: "restore"}}
			if err := a.enter(); err != nil {
				return err
			}
			// A grace that began before the backup would be over by now, and the restored server wiped at once.
			if err := tx.SetRemoved(guild, time.Time{}); err != nil {
				return err
			}
			if err := a.replaceSeeds(&done); err != nil {
				return err
			}
			if err := a.cancelMatches(&done); err != nil {
				return err
			}
		}
		return nil
	})
	return done, err
}

// replaceSeeds retires each live pair, so that its spins can still be verified. Its next seed is never used.
func (a *action) replaceSeeds(done *Renewal) error {
	pairs, err := a.tx.LiveSeedPairs(a.actor.Guild)
	if err != nil {
		return err
	}
	for _, pair := range pairs {
		pair.Generation, pair.Nonce, pair.NextShown = pair.Generation+1, 0, false
		if pair.Server, err = fair.NewSeed(a.entropy); err != nil {
			return err
		}
		if pair.Next, err = fair.NewSeed(a.entropy); err != nil {
			return err
		}
		if err := a.tx.AddSeedPair(pair); err != nil {
			return err
		}
	}
	done.Seeds += len(pairs)
	return nil
}

// cancelMatches asks no game how it would end: a begun battle would play itself out from a known seed.
func (a *action) cancelMatches(done *Renewal) error {
	open, err := a.tx.OpenMatches(a.actor.Guild, math.MaxInt)
	if err != nil {
		return err
	}
	for _, m := range open {
		stakes, err := a.tx.Stakes(m.ID)
		if err != nil {
			return err
		}
		for _, stake := range stakes {
			stake.Paid = stake.Amount
			if err := a.tx.Settle(a.cause, stake, persistence.ForRefund); err != nil {
				return err
			}
		}
		m.Closing = string(view.Restored)
		if err := a.save(&m); err != nil {
			return err
		}
		done.Stakes += len(stakes)
	}
	done.Matches += len(open)
	return nil
}
