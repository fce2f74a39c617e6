package host

import (
	"context"
	"time"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
)

// resumeDuels moves a deadline that has passed on to a whole turn after the bot came back. Sweep allows any match
// that time, but a duel shows its deadline. Most move before theirs, so a short restart redraws next to none.
func (s *Shard) resumeDuels(ctx context.Context, back, now time.Time) error {
	since := back.Truncate(time.Millisecond) // as it will be stored
	for more := true; more; {
		waiting, err := look(ctx, s.Host, func(r *persistence.Reader) ([]persistence.Match, error) {
			return r.UnmovedMatches(s.ID, string(view.KindDuel), since, now, sweepBatch)
		})
		if err != nil {
			return err
		}
		if err := together(waiting, func(m persistence.Match) error { return s.resumeDuel(ctx, m, since) }); err != nil {
			return err
		}
		more = len(waiting) == sweepBatch
	}
	return nil
}

func (h *Host) resumeDuel(ctx context.Context, seen persistence.Match, since time.Time) error {
	return h.apply(ctx, Actor{Guild: seen.Guild, Channel: seen.Channel}, func(a *action) error {
		m, err := a.tx.Match(seen.Guild, seen.ID)
		if err != nil {
			return err
		}
		if m.Closing != "" || !m.Moved.Before(since) {
			return errMovedOn
		}
		m.Moved, m.Due = since, since.Add(m.Due.Sub(m.Moved))
		a.notice.Match, a.notice.Unseen = m.ID, true
		return a.tx.SaveMatch(&m)
	})
}
