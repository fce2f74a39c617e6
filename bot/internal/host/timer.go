package host

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

const sweepBatch = 100

// Sweep closes every match on the shard that has been idle too long.
func (s *Shard) Sweep(ctx context.Context) error {
	for {
		since, now := s.playableSince(), s.now()
		if since == nil {
			return nil
		}
		if err := s.resumeDuels(ctx, *since, now); err != nil {
			return err
		}
		due, err := look(ctx, s.Host, func(r *persistence.Reader) ([]persistence.Match, error) {
			return r.DueMatches(s.ID, now, now.Sub(*since), sweepBatch)
		})
		if err != nil {
			return err
		}
		if err := s.closeAll(ctx, due, view.Idle); err != nil || len(due) < sweepBatch {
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
	err := h.apply(ctx, actor, func(a *action) error {
		m, err := a.tx.Match(seen.Guild, seen.ID)
		if err != nil {
			return err
		}
		if m.Closing != "" || why == view.Idle && m.Due.After(a.cause.At) {
			return errMovedOn
		}
		a.notice.Unseen = why != view.Orphaned
		return a.closeMatch(m, why)
	})
	if Refused(err, Redelivered) {
		return errMovedOn
	}
	return err
}
