package persistence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
)

const (
	queueSize = 2048
	batchSize = 256
)

// ErrBusy refuses a write because too many are waiting, or the store is closing. Nothing was changed.
var ErrBusy = errors.New("the database is busy")

var errReadOnly = errors.New("the database is open read-only")

// Tx is one action's view of the database. It sees its own changes.
type Tx struct{ Reader }

// Write runs action once, atomically, and returns nil only when its changes are on disk.
// If action fails or panics, nothing of it is kept. Actions run one at a time,
// so they must be quick. Once action has begun, ctx no longer stops it.
func (s *Store) Write(ctx context.Context, action func(*Tx) error) error {
	if s.writer == nil {
		return errReadOnly
	}
	j := &job{stopped: ctx.Err, action: action, done: make(chan struct{})}
	if !s.writer.offer(j) {
		return ErrBusy
	}
	<-j.done
	return j.err
}

type job struct {
	stopped func() error
	action  func(*Tx) error
	err     error
	done    chan struct{}
}

// writer commits whatever is waiting as one batch, so that many actions share one sync to disk.
type writer struct {
	db      *sql.DB
	queue   chan *job
	drained chan struct{}

	mu     sync.RWMutex
	closed bool
}

func openWriter(ctx context.Context, path string) (*writer, error) {
	db, err := connect(path, writeOptions, 1)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	w := &writer{db: db, queue: make(chan *job, queueSize), drained: make(chan struct{})}
	go w.run()
	return w, nil
}

func (w *writer) offer(j *job) bool {
	w.mu.RLock()
	defer w.mu.RUnlock()
	if w.closed {
		return false
	}
	select {
	case w.queue <- j:
		return true
	default:
		return false
	}
}

func (w *writer) close() error {
	w.mu.Lock()
	if !w.closed {
		w.closed = true
		close(w.queue)
	}
	w.mu.Unlock()
	<-w.drained
	return w.db.Close()
}

func (w *writer) run() {
	defer close(w.drained)
	batch := make([]*job, 0, batchSize)
	for first := range w.queue {
		batch = append(batch[:0], first)
		for len(batch) < batchSize && len(w.queue) > 0 {
			batch = append(batch, <-w.queue)
		}
		err := w.commit(batch)
		for _, j := range batch {
			if err != nil {
				// Refusals too: they may rest on changes that were not kept.
				j.err = fmt.Errorf("write to the database: %w", err)
			}
			close(j.done)
		}
		clear(batch)
	}
}

func (w *writer) commit(batch []*job) (err error) {
	conn, err := w.db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	tx := &Tx{Reader{conn: conn, stopped: context.Background().Err}}
	if err := tx.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = tx.exec(`ROLLBACK`) // SQLite may have rolled back by itself
		}
	}()
	for _, j := range batch {
		if err := j.runIn(tx); err != nil {
			return err
		}
	}
	return tx.exec(`COMMIT`)
}

// runIn keeps the action's own error in j. What it returns has broken the whole batch.
func (j *job) runIn(tx *Tx) error {
	if j.err = j.stopped(); j.err != nil {
		return nil //nolint:nilerr // this job's failure, not the batch's
	}
	if err := tx.exec(`SAVEPOINT action`); err != nil {
		return err
	}
	if j.err = j.guarded(tx); j.err != nil {
		if err := tx.exec(`ROLLBACK TO action`); err != nil {
			// A full disk ends the transaction, and the savepoint with it. Only the text
			// is kept, so that no other action takes this one's refusal for its own.
			return fmt.Errorf("%s, then: %w", j.err.Error(), err)
		}
	}
	return tx.exec(`RELEASE action`)
}

func (j *job) guarded(tx *Tx) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("an action panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	return j.action(tx)
}
