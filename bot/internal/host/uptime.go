package host

import (
	"context"
	"time"

	"arbalest/persistence"
	"arbalest/persistence/id"
)

const (
	// UptimeKept is how far back the bot knows when it was up. Before that it counts as down.
	UptimeKept      = 35 * 24 * time.Hour
	noteUptimeEvery = 5 * time.Minute
)

// NoteUptime records for how long players have been able to reach the bot, which streaks and slow games need.
// It may be called often, and writes every few minutes.
func (s *ShardHost) NoteUptime(ctx context.Context) error {
	now := s.steadyNow()
	if playable := s.Reachable() && s.store.Failure() == nil; !playable {
		return nil
	}
	noted := s.uptimeNoted.Load()
	if noted != nil && now.Sub(*noted).Abs() < noteUptimeEvery {
		return nil
	}
	since := s.steadySince.Load() // after Reachable, so that it is not the start of the spell before a disconnection
	if outage := s.lastOutage.Load(); outage != nil && (outage.After(*since) || since.After(now)) {
		since = outage
	}
	// A database that nobody has played on stays empty, because `arbalest copy` fills only an empty one.
	if noted == nil {
		if used, err := Read(ctx, s.Host, (*persistence.Reader).AnyAccount); err != nil || !used {
			return err
		}
	}
	err := s.write(ctx, 0, func(tx *persistence.Tx) error {
		// A spell that ends in the future was recorded under a fast clock.
		if err := tx.ForgetUptimeOutside(now.Add(-UptimeKept), now.Add(noteUptimeEvery)); err != nil {
			return err
		}
		return tx.AddUptime(s.ID, *since, now)
	})
	if err == nil {
		s.uptimeNoted.Store(&now)
	}
	return err
}

// MostlyDown reports whether a server's players could reach the bot for less than half of the 24 hours before a time.
func MostlyDown(r *persistence.Reader, guild id.Guild, until time.Time) (bool, error) {
	const day = 24 * time.Hour
	up, err := r.Uptime(guild, until.Add(-day), until)
	return up < day/2, err
}
