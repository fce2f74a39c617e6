package host

import (
	"context"
	"time"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
)

// resumeDuels starts every duel's clock afresh from when the bot came back, once for each return.
// Sweep allows any match that time, but a duel shows its deadline, so the new one must be stored and announced.
func (s *Shard) resumeDuels(ctx context.Context, back *time.Time) error {
	if s.resumed.Load() == back {
		return nil
	}
	since := back.Truncate(time.Millisecond) // as it will be stored
	for more := true; more; {
		waiting, err := look(ctx, s.Host, func(r *persistence.Reader) ([]persistence.Match, error) {
			return r.UnmovedMatches(s.ID, string(view.KindDuel), since, sweepBatch)
		})
		if err != nil {
			return err
		}
		if err := together(waiting, func(m persistence.Match) error { return s.resumeDuel(ctx, m, since) }); err != nil {
			return err
		}
		more = len(waiting) == sweepBatch
	}
	s.resumed.Store(back)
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
