package persistence

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"arbalest/persistence/id"
)

const queueSize = 2048

// ErrBusy refuses a write because too many are waiting, or the store is closing. Nothing was changed.
var ErrBusy = errors.New("the database is busy")

var errReadOnly = errors.New("the database is open read-only")

// Tx is one action's view of the database. It sees its own changes.
type Tx struct{ Reader }

// Write runs action once, atomically, and returns nil only when its changes are on disk.
// If action fails or panics, nothing of it is kept; only ErrUncertain leaves that open.
// It may change only that server's rows, and idempotency keys that no other server could claim.
// A server's actions run one at a time, whichever process
// they are in, so they must be quick. Once action has begun, ctx no longer stops it.
func (s *Store) Write(ctx context.Context, guild id.Guild, action func(*Tx) error) error {
	return s.WriteWithPrefetch(ctx, guild, Prefetch{}, action)
}

// WriteWithPrefetch is Write for an action whose first look-ups are known. It is faster on PostgreSQL.
func (s *Store) WriteWithPrefetch(ctx context.Context, guild id.Guild, prefetch Prefetch, action func(*Tx) error) error {
	j := &job{guild: guild, prefetch: prefetch, contextErr: ctx.Err, action: action, done: make(chan struct{})}
	if err := s.enqueue(j); err != nil {
		return err
	}
	<-j.done
	if j.err == nil {
		return nil
	}
	return s.failures.report(classifySQLiteError(j.err))
}

func (s *Store) enqueue(j *job) error {
	var queued bool
	switch {
	case s.writer != nil:
		queued = s.writer.enqueue(j)
	case s.postgres != nil && s.postgres.queue != nil:
		queued = s.postgres.queue.enqueue(j)
	default:
		return errReadOnly
	}
	if !queued {
		return ErrBusy
	}
	return nil
}

// job is one call of Write that waits for its result.
type job struct {
	guild      id.Guild
	prefetch   Prefetch
	contextErr func() error
	action     func(*Tx) error
	err        error
	done       chan struct{}

	waitsForLock bool // on PostgreSQL, another process had the server's lock when the job first tried for it
}

// finishBatch wakes the callers of a batch. If the commit failed, every job gets the commit's error,
// even a job whose action refused: its refusal may depend on changes that were not kept.
func finishBatch(batch []*job, err error) {
	for _, j := range batch {
		if err != nil {
			j.err = fmt.Errorf("write to the database: %w", err)
		}
		close(j.done)
	}
}

func (j *job) runCatchingPanic(tx *Tx) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("an action panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	return j.action(tx)
}
