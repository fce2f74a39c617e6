package host

import (
	"context"
	"math"
	"time"

	"golang.org/x/sync/errgroup"

	"arbalest/bot/internal/view"
	"arbalest/games/fair"
	"arbalest/persistence"
)

// So many servers share a commit.
const renewedAtOnce = 200

// Renewal is what Renew did.
type Renewal struct{ Seeds, Matches, Stakes int }

// Renew makes a restored database fit to play on, a server at a time. Any of its secrets may have
// been revealed since the backup was taken, so none of them may decide a result. It is safe to repeat.
func (h *Host) Renew(ctx context.Context) (total Renewal, _ error) {
	guilds, err := look(ctx, h, (*persistence.Reader).Guilds)
	if err != nil {
		return total, err
	}
	done := make([]Renewal, len(guilds))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(renewedAtOnce)
	for i, guild := range guilds {
		group.Go(func() (err error) {
			done[i], err = act(ctx, h, Actor{Guild: guild}, (*action).renew)
			return err
		})
	}
	err = group.Wait()
	for _, one := range done {
		total = Renewal{total.Seeds + one.Seeds, total.Matches + one.Matches, total.Stakes + one.Stakes}
	}
	return total, err
}

func (a *action) renew() (done Renewal, err error) {
	a.cause.Source = "restore"
	// A grace that began before the backup would be over by now, and the restored server wiped at once.
	if err := a.tx.SetRemoved(a.guild.ID, time.Time{}); err != nil {
		return done, err
	}
	if err = a.replaceSeeds(&done); err == nil {
		err = a.cancelMatches(&done)
	}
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
