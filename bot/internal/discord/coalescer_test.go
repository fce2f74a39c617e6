package discord

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
)

// runsOf plays marks on a fake clock, and returns the seconds at which the job ran.
func runsOf(t *testing.T, job func(run int) (time.Duration, error), marks func(mark func())) (seconds []int) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		m := newCoalescer(slog.New(slog.DiscardHandler), func(context.Context, string) (time.Duration, error) {
			seconds = append(seconds, int(time.Since(began).Seconds()))
			return job(len(seconds))
		})
		ctx, cancel := context.WithTimeout(t.Context(), 24*time.Hour)
		defer cancel()
		go marks(func() { m.mark("key") })
		m.run(ctx)
		if len(m.marked) > 0 {
			t.Errorf("a key at rest is still remembered: %v", m.marked)
		}
	})
	return seconds
}

func TestMarksMergeAndTheLastOneIsNeverLost(t *testing.T) {
	got := runsOf(t, func(int) (time.Duration, error) { return betweenEdits, nil }, func(mark func()) {
		for range 200 {
			mark()
			time.Sleep(50 * time.Millisecond)
		}
	})
	if want := []int{0, 4, 8, 12}; !slices.Equal(got, want) {
		t.Errorf("ran at %v, want %v", got, want)
	}
}

func TestAFailedJobWaitsAsLongAsDiscordAsks(t *testing.T) {
	got := runsOf(t, func(run int) (time.Duration, error) {
		switch run {
		case 1:
			return 0, &rest.Error{Status: 429, RetryAfter: 90 * time.Second}
		case 2:
			panic("boom")
		default:
			return 0, nil
		}
	}, func(mark func()) { mark() })
	if len(got) != 3 || got[1] != 90 || got[2] < 91 || got[2] > 92 {
		t.Errorf("ran at %v, want 0, 90, and about two seconds later", got)
	}
}

func TestAJobThatAlwaysFailsIsGivenUp(t *testing.T) {
	got := runsOf(t, func(int) (time.Duration, error) { return 0, errors.New("down") }, func(mark func()) { mark() })
	// The waits double from a second, and add up to 991 s before each is varied by a quarter.
	if len(got) != 1+mostRetries || got[mostRetries] < 743 || got[mostRetries] > 1239 {
		t.Errorf("ran at %v, want ten retries over about a quarter of an hour", got)
	}
}

func TestAJobOutlastsAnOutageOfTheDatabase(t *testing.T) {
	const failures = 3 * mostRetries
	got := runsOf(t, func(run int) (time.Duration, error) {
		if run <= failures {
			return 0, &host.Refusal{Code: host.Unavailable}
		}
		return 0, nil
	}, func(mark func()) { mark() })
	if len(got) != failures+1 || got[failures]-got[failures-1] != 30 {
		t.Errorf("ran at %v", got)
	}
}

func TestKeysThatWaitForAWorkerCostNoGoroutine(t *testing.T) {
	// On several processors, the race detector of Go 1.26 itself sometimes crashes in a synctest bubble with this many timers.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	synctest.Test(t, func(t *testing.T) {
		const keys = 10_000
		var runs atomic.Int64
		m := newCoalescer(slog.New(slog.DiscardHandler), func(context.Context, int) (time.Duration, error) {
			time.Sleep(time.Second)
			runs.Add(1)
			return 0, nil
		})
		for key := range keys {
			m.mark(key)
		}
		go m.run(t.Context())
		if synctest.Wait(); runtime.NumGoroutine() > keys/2 {
			t.Errorf("there are %d goroutines", runtime.NumGoroutine())
		}
		if time.Sleep(time.Hour); runs.Load() != keys {
			t.Errorf("%d keys ran", runs.Load())
		}
	})
}
