package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
)

const (
	mergerWorkers = 8
	firstRetry    = time.Second
	mostRetries   = 10 // with doubling waits, about a quarter of an hour

	longestTroubledRest = 30 * time.Second
)

// merger runs a job for each key that is marked, one at a time for a key.
// Marks that come while a job runs or rests become one more run.
type merger[Key comparable] struct {
	log *slog.Logger
	// job returns how long its key should rest before it runs again.
	job     func(context.Context, Key) (time.Duration, error)
	workers chan struct{}
	wake    chan struct{}

	mu     sync.Mutex
	marked map[Key]bool // present while the key is fresh or has a goroutine, true if it must run again
	fresh  []Key        // waiting for a goroutine
}

func newMerger[Key comparable](log *slog.Logger, job func(context.Context, Key) (time.Duration, error)) *merger[Key] {
	return &merger[Key]{log: log, job: job, workers: make(chan struct{}, mergerWorkers), wake: make(chan struct{}, 1), marked: map[Key]bool{}}
}

// mark never blocks.
func (m *merger[Key]) mark(key Key) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, tended := m.marked[key]; !tended {
		m.fresh = append(m.fresh, key)
		select {
		case m.wake <- struct{}{}:
		default:
		}
	}
	m.marked[key] = true
}

func (m *merger[Key]) run(ctx context.Context) {
	var tending sync.WaitGroup
	defer tending.Wait()
	for {
		select {
		case <-ctx.Done():
			return
		case <-m.wake:
		}
		m.mu.Lock()
		fresh := m.fresh
		m.fresh = nil
		m.mu.Unlock()
		for _, key := range fresh {
			// Only with a worker free, or a restart among many games would cost a goroutine for each.
			select {
			case m.workers <- struct{}{}:
				tending.Go(func() { m.tend(ctx, key) })
			case <-ctx.Done():
				return
			}
		}
	}
}

// runWith is run, with a call of tick at every interval.
func (m *merger[Key]) runWith(ctx context.Context, interval time.Duration, tick func()) {
	var merging sync.WaitGroup
	defer merging.Wait()
	merging.Go(func() { m.run(ctx) })
	for ticks := time.Tick(interval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			tick()
		}
	}
}

// tend is given the worker for its first run.
func (m *merger[Key]) tend(ctx context.Context, key Key) {
	for failures, first := 0, true; m.take(key); first = false {
		if !first {
			m.workers <- struct{}{}
		}
		pause, err := m.once(ctx, key)
		if ctx.Err() != nil {
			return
		}
		if err == nil {
			failures = 0
		} else {
			pause = max(pause, m.retry(key, err, failures))
			failures = min(failures+1, mostRetries)
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
	}
}

// take reports whether the key is marked, and forgets it if not.
func (m *merger[Key]) take(key Key) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.marked[key] {
		delete(m.marked, key)
		return false
	}
	m.marked[key] = false
	return true
}

// once runs the job, and frees its worker.
func (m *merger[Key]) once(ctx context.Context, key Key) (pause time.Duration, err error) {
	defer func() {
		<-m.workers
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return m.job(ctx, key)
}

// retry marks a failed key again, unless it has failed too often, and says how long to wait.
func (m *merger[Key]) retry(key Key, err error, failures int) time.Duration {
	if host.Troubled(err) { // however long that lasts, the work is still wanted afterwards
		m.mark(key)
		return min(firstRetry<<failures, longestTroubledRest)
	}
	if failures < mostRetries {
		m.mark(key)
	}
	if failure, ok := errors.AsType[*rest.Error](err); ok && failure.RetryAfter > 0 {
		return failure.RetryAfter
	}
	m.log.Warn("background work failed", "on", fmt.Sprint(key), "cause", err, "will_retry", failures < mostRetries)
	return firstRetry << min(failures, mostRetries-1)
}
