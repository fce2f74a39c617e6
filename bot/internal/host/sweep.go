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

// Sweep times out every match on the shard whose deadline has passed.
func (s *ShardHost) Sweep(ctx context.Context) error {
	for {
		now := s.steadyNow()
		since := s.playableSince()
		if since == nil {
			return nil
		}
		if err := errors.Join(s.extendDeadlines(ctx, *since, now), s.shortenDeadlines(ctx, now)); err != nil {
			return err
		}
		due, err := Read(ctx, s.Host, func(r *persistence.Reader) ([]persistence.Match, error) {
			return r.DueMatches(s.ID, now, now.Sub(*since), sweepBatch)
		})
		if err != nil {
			return err
		}
		if err := eachConcurrently(due, func(m persistence.Match) error { return s.timeOut(ctx, m) }); err != nil || len(due) < sweepBatch {
			return err
		}
	}
}

// CloseChannel ends the matches of a channel that was deleted.
func (h *Host) CloseChannel(ctx context.Context, guild id.Guild, channel id.Channel) error {
	open, err := Read(ctx, h, func(r *persistence.Reader) ([]persistence.Match, error) { return h.openInChannel(r, guild, channel) })
	if err != nil {
		return err
	}
	return eachConcurrently(open, func(m persistence.Match) error { return h.closeOne(ctx, m, view.Orphaned) })
}

// eachConcurrently calls do for all the matches at once, so that their actions share a commit.
func eachConcurrently(matches []persistence.Match, do func(persistence.Match) error) error {
	var group sync.WaitGroup
	failures := make([]error, len(matches))
	for i, m := range matches {
		group.Go(func() {
			if err := do(m); err != nil && !errors.Is(err, errAlreadyChanged) {
				failures[i] = fmt.Errorf("match %s: %w", m.ID, err)
			}
		})
	}
	group.Wait()
	return errors.Join(failures...)
}

var errAlreadyChanged = errors.New("the match has changed since it was read")

// closeOne closes a match that was read in an earlier transaction.
func (h *Host) closeOne(ctx context.Context, seen persistence.Match, why view.Closing) error {
	return h.changeOpenMatch(ctx, seen, fmt.Sprintf("%s:%s", why, seen.ID), func(a *Action, m persistence.Match) error {
		a.notice.NeedsRedraw = why != view.Orphaned
		return a.closeMatch(m, why)
	})
}

// changeOpenMatch reads a match again in an action of the bot's own, and gives it to change.
// It returns errAlreadyChanged if the match has closed since it was seen, or if the source has acted already.
func (h *Host) changeOpenMatch(ctx context.Context, seen persistence.Match, source string, change func(*Action, persistence.Match) error) error {
	err := h.Apply(ctx, Actor{Guild: seen.Guild, Channel: seen.Channel, Source: source}, func(a *Action) error {
		m, err := a.Tx.Match(seen.Guild, seen.ID)
		if err != nil {
			return err
		}
		if m.Closing != "" {
			return errAlreadyChanged
		}
		return change(a, m)
	})
	if Refused(err, Redelivered) {
		return errAlreadyChanged
	}
	return err
}
