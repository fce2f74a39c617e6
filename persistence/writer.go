package persistence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"arbalest/persistence/id"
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
// If action fails or panics, nothing of it is kept; only ErrUncertain leaves that open.
// It may change only that server's rows. A server's actions run one at a time, whichever process
// they are in, so they must be quick. Once action has begun, ctx no longer stops it.
func (s *Store) Write(ctx context.Context, guild id.Guild, action func(*Tx) error) error {
	j := &job{guild: guild, stopped: ctx.Err, action: action, done: make(chan struct{})}
	if err := s.offer(j); err != nil {
		return err
	}
	if <-j.done; j.err == nil {
		return nil
	}
	return s.troubles.note(sqliteTrouble(j.err))
}

func (s *Store) offer(j *job) error {
	var taken bool
	switch {
	case s.writer != nil:
		taken = s.writer.offer(j)
	case s.postgres != nil && s.postgres.lanes != nil:
		taken = s.postgres.lanes.offer(j)
	default:
		return errReadOnly
	}
	if !taken {
		return ErrBusy
	}
	return nil
}

type job struct {
	guild   id.Guild
	stopped func() error
	action  func(*Tx) error
	err     error
	done    chan struct{}
}

// finish answers a batch. If its commit failed, so do its refusals: they may rest on changes that were not kept.
func finish(batch []*job, err error) {
	for _, j := range batch {
		if err != nil {
			j.err = fmt.Errorf("write to the database: %w", err)
		}
		close(j.done)
	}
}

// writer is SQLite's. It commits whatever is waiting as one batch, so that many actions share one sync to disk.
type writer struct {
	db      *sql.DB
	queue   chan *job
	drained chan struct{}
	log     writeAheadLog

	mu     sync.RWMutex
	closed bool
}

// writerTuning changes nothing about what is synced, or when. It keeps savepoints out of a temporary file,
// lets a whole batch's pages stay in 16 MB of cache, and lets a checkpoint serve several batches.
const writerTuning = `PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 4000`

func openWriter(ctx context.Context, path string) (*writer, error) {
	db, err := connect(path, writeOptions, 1)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	if _, err := db.ExecContext(ctx, writerTuning); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	w := &writer{db: db, queue: make(chan *job, queueSize), drained: make(chan struct{}), log: writeAheadLog{path: path + "-wal"}}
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
		finish(batch, w.commit(batch))
		clear(batch)
		w.log.trim(w.db)
	}
}

func (w *writer) commit(batch []*job) (err error) {
	conn, err := w.db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	tx := &Tx{sqliteReader(context.Background(), conn)}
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
			// A full disk ends the transaction, and the savepoint with it. Of any other error only
			// the text is kept, so that no other action takes this one's refusal for its own.
			if trouble := sqliteTrouble(j.err); errors.Is(trouble, ErrDisk) {
				return trouble
			}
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
