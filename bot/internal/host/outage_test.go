package host_test

import (
	"log/slog"
	"testing"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/duel"
	"arbalest/bot/internal/play/hunt"
	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

func TestTimeInWhichNothingCouldBeSavedEndsNoGame(t *testing.T) {
	for _, trouble := range []error{persistence.ErrDisk, persistence.ErrUnavailable} {
		c := newCrowd(t, 1)
		shard := c.Own(t.Context(), id.Shard{Count: 1})
		shard.SetReachable(true)
		shown, err := hunt.Start(t.Context(), c.Host, memberIn(small), false)
		c.must(err)
		contest, err := duel.Challenge(t.Context(), c.Host, memberIn(small), duel.Terms{})
		c.must(err)
		wantOpen := func(after time.Duration, want ...view.Match) {
			t.Helper()
			c.ahead += after
			c.must(shard.Sweep(t.Context()))
			open, err := c.Matches(t.Context(), small, host.MatchFilter{Limit: 2, Shown: func(id.Channel) bool { return true }})
			if c.must(err); len(open) != len(want) {
				t.Fatalf("%v: %d games are open after %v, want %d", trouble, len(open), c.ahead, len(want))
			}
		}

		c.ahead = time.Hour
		_ = c.Write(t.Context(), small, func(*persistence.Tx) error { return trouble })
		wantOpen(time.Minute, shown, contest)
		wantOpen(5*time.Minute, shown)
		wantOpen(10 * time.Minute)
	}
}

func TestADaysClockStopsForAnOutageButNotForAReconnection(t *testing.T) {
	for name, c := range map[string]struct{ after, gap, lasts time.Duration }{
		"a reconnection":         {after: 10 * time.Hour, gap: 5 * time.Second, lasts: 24 * time.Hour},
		"one in the last minute": {after: 24*time.Hour - time.Minute, gap: 5 * time.Second, lasts: 24*time.Hour + 14*time.Minute},
		"an outage":              {after: 10 * time.Hour, gap: time.Hour, lasts: 25 * time.Hour},
	} {
		crowd := newCrowd(t, 1)
		shard := crowd.Own(t.Context(), id.Shard{Count: 1})
		shard.SetReachable(true)
		started, err := duel.Challenge(t.Context(), crowd.Host, memberIn(small), duel.Terms{Pace: duel.Slow})
		crowd.must(err)
		crowd.ahead = c.after
		crowd.must(shard.NoteUptime(t.Context()))
		shard.SetReachable(false)
		crowd.ahead += c.gap
		shard.SetReachable(true)
		for _, margin := range []time.Duration{-2 * time.Minute, 2 * time.Minute} {
			crowd.ahead = c.lasts + margin
			crowd.must(shard.Sweep(t.Context()))
			now, err := crowd.Match(t.Context(), small, started.ID)
			if crowd.must(err); now.Info().Over() != (margin > 0) {
				t.Errorf("%s: after %v, over = %v", name, crowd.ahead, now.Info().Over())
			}
		}
	}
}

func TestASlowDuelRunsOutOnABotThatIsOffEachNight(t *testing.T) {
	const evening, day = 5 * time.Hour, 24 * time.Hour
	c := newCrowd(t, 1)
	started, err := duel.Challenge(t.Context(), c.Host, memberIn(small), duel.Terms{Pace: duel.Slow})
	c.must(err)
	for up, start := time.Duration(0), time.Duration(0); up <= day; start += day {
		c.ahead = start
		shard := c.Own(t.Context(), id.Shard{Count: 1})
		shard.SetReachable(true)
		c.ahead += time.Minute // so that no look falls on the deadline itself
		for end := up + evening; up < end; {
			c.ahead, up = c.ahead+time.Hour, up+time.Hour
			c.must(shard.NoteUptime(t.Context()))
			c.must(shard.Sweep(t.Context()))
			now, err := c.Match(t.Context(), small, started.ID)
			if c.must(err); now.Info().Over() != (up >= day) {
				t.Fatalf("after %v of uptime, over = %v", up, now.Info().Over())
			}
		}
	}
}

func TestUptimeLeavesAnUnusedDatabaseEmpty(t *testing.T) {
	c := newCrowd(t, 0)
	shard := c.Own(t.Context(), id.Shard{Count: 1})
	shard.SetReachable(true)
	c.ahead = time.Hour
	c.must(shard.NoteUptime(t.Context()))
	up, err := host.Read(t.Context(), c.Host, func(r *persistence.Reader) (time.Duration, error) {
		return r.Uptime(small, time.Time{}, c.Now())
	})
	if c.must(err); up != 0 {
		t.Errorf("%v of uptime were stored", up)
	}
}

func TestUptimeIsNotNotedWhileTheDatabaseFails(t *testing.T) {
	c := newCrowd(t, 1)
	c.store.LogTo(slog.New(slog.DiscardHandler)) // without which it keeps no failure
	shard := c.Own(t.Context(), id.Shard{Count: 1})
	shard.SetReachable(true)
	c.ahead = time.Hour
	c.must(shard.NoteUptime(t.Context()))

	// Play is refused from here on, though a write as small as the uptime's would succeed.
	_ = c.Write(t.Context(), small, func(*persistence.Tx) error { return persistence.ErrDisk })
	c.ahead = 3 * time.Hour
	c.must(shard.NoteUptime(t.Context()))
	up, err := host.Read(t.Context(), c.Host, func(r *persistence.Reader) (time.Duration, error) {
		return r.Uptime(small, time.Time{}, c.Now())
	})
	if c.must(err); up.Round(time.Hour) != time.Hour {
		t.Errorf("%v of uptime were stored, want only the hour before the failure", up)
	}
}

func TestUptimeUnderAFastClockIsForgotten(t *testing.T) {
	c := newCrowd(t, 1)
	shard := c.Own(t.Context(), id.Shard{Count: 1})
	shard.SetReachable(true)
	c.ahead = 10 * time.Hour
	c.must(shard.NoteUptime(t.Context()))
	c.ahead = time.Hour
	c.must(shard.NoteUptime(t.Context()))
	up, err := host.Read(t.Context(), c.Host, func(r *persistence.Reader) (time.Duration, error) {
		return r.Uptime(small, c.Now(), c.Now().Add(24*time.Hour))
	})
	if c.must(err); up != 0 {
		t.Errorf("the bot is said to have been up for %v that are yet to come", up)
	}
}
