package host

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

const sweepBatch = 100

// uptime is since when players have been able to reach the bot, or nil.
type uptime struct {
	atomic.Pointer[time.Time]
	resumed atomic.Pointer[time.Time] // the latest such time from which duels' clocks were restarted
}

// SetReachable says whether players can reach the bot. Idle time counts only
// from when they last could, so that downtime never ends a game.
func (h *Host) SetReachable(reachable bool) {
	if reachable {
		h.uptime.CompareAndSwap(nil, new(h.now()))
	} else {
		h.uptime.Store(nil)
	}
}

// Reachable is what SetReachable last said.
func (h *Host) Reachable() bool { return h.uptime.Load() != nil }

// Sweep closes every match that has been idle too long.
func (h *Host) Sweep(ctx context.Context) error {
	for {
		since, now := h.uptime.Load(), h.now()
		if since == nil {
			return nil
		}
		if err := h.resumeDuels(ctx, since); err != nil {
			return err
		}
		due, err := look(ctx, h, func(r *persistence.Reader) ([]persistence.Match, error) {
			return r.DueMatches(now, now.Sub(*since), sweepBatch)
		})
		if err != nil {
			return err
		}
		if err := h.closeAll(ctx, due, view.Idle); err != nil || len(due) < sweepBatch {
			return err
		}
	}
}

// CloseChannel ends the matches of a channel that was deleted.
func (h *Host) CloseChannel(ctx context.Context, guild id.Guild, channel id.Channel) error {
	open, err := look(ctx, h, func(r *persistence.Reader) ([]persistence.Match, error) { return openIn(r, guild, channel) })
	if err != nil {
		return err
	}
	return h.closeAll(ctx, open, view.Orphaned)
}

func (h *Host) closeAll(ctx context.Context, matches []persistence.Match, why view.Closing) error {
	return together(matches, func(m persistence.Match) error { return h.closeOne(ctx, m, why) })
}

// together gives each match its own action, all at once so that they share a commit.
func together(matches []persistence.Match, do func(persistence.Match) error) error {
	var group sync.WaitGroup
	failures := make([]error, len(matches))
	for i, m := range matches {
		group.Go(func() {
			if err := do(m); err != nil && !errors.Is(err, errMovedOn) {
				failures[i] = fmt.Errorf("match %s: %w", m.ID, err)
			}
		})
	}
	group.Wait()
	return errors.Join(failures...)
}

var errMovedOn = errors.New("the match has moved on")

func (h *Host) closeOne(ctx context.Context, seen persistence.Match, why view.Closing) error {
	actor := Actor{Guild: seen.Guild, Channel: seen.Channel, Source: fmt.Sprintf("%s:%s", why, seen.ID)}
	_, err := act(ctx, h, actor, func(a *action) (struct{}, error) {
		m, err := a.tx.Match(seen.Guild, seen.ID)
		if err != nil {
			return struct{}{}, err
		}
		if m.Closing != "" || why == view.Idle && m.Due.After(a.cause.At) {
			return struct{}{}, errMovedOn
		}
		a.notice.Unseen = why != view.Orphaned
		return struct{}{}, a.closeMatch(m, why)
	})
	if Refused(err, Redelivered) {
		return errMovedOn
	}
	return err
}
