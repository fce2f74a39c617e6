package persistence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime"
	"sync"
)

const sqliteBatchSize = 256

// sqliteWriter commits all waiting jobs as one batch, so that many actions share one sync to disk.
type sqliteWriter struct {
	db      *sql.DB
	queue   chan *job
	drained chan struct{}
	log     writeAheadLog

	connMu sync.Mutex // held for each use of conn
	conn   preparedConn

	cache       rowCache
	dataVersion int64 // SQLite changes it when another connection commits

	mu     sync.RWMutex
	closed bool
}

// fileFormat gives a new file pages of half SQLite's default size, because a spin changes a few bytes in each of several scattered
// pages, and a commit writes every changed page whole. The size comes first, because write-ahead mode fixes it. An older file keeps its size.
const fileFormat = `PRAGMA page_size = 2048; PRAGMA journal_mode = WAL`

// fullSync matters only on macOS, where an ordinary sync may leave a commit in the disk's own cache.
const fullSync = `PRAGMA fullfsync = ON; `

// writerTuning changes nothing about what is synced, or when. It keeps savepoints out of a temporary file,
// lets a whole batch's pages stay in 16 MB of cache, and lets a checkpoint serve several batches.
// Play waits for a checkpoint: with four times as many pages in one, a long deletion held other servers up for a quarter of a second.
const writerTuning = `PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 14000`

func openSQLiteWriter(ctx context.Context, path string) (*sqliteWriter, error) {
	db, err := openSQLitePool(path, writeOptions, 1)
	if err != nil {
		return nil, err
	}
	if _, err := db.ExecContext(ctx, fileFormat); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	if _, err := db.ExecContext(ctx, fullSync+writerTuning); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	conn, err := db.Conn(ctx) // the pool's only one
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	w := &sqliteWriter{
		db: db, conn: newPreparedConn(conn), cache: rowCache{},
		queue: make(chan *job, queueSize), drained: make(chan struct{}), log: writeAheadLog{path: path + walSuffix},
	}
	go w.run()
	return w, nil
}

func (w *sqliteWriter) enqueue(j *job) bool {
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

func (w *sqliteWriter) close() error {
	w.mu.Lock()
	alreadyClosed := w.closed
	if !alreadyClosed {
		w.closed = true
		close(w.queue)
	}
	w.mu.Unlock()
	<-w.drained
	if alreadyClosed {
		return nil
	}
	w.connMu.Lock()
	defer w.connMu.Unlock()
	return errors.Join(w.conn.close(), w.db.Close())
}

func (w *sqliteWriter) run() {
	defer close(w.drained)
	runtime.LockOSThread() // the kernel then sees one thread that often waits for the disk, and runs it sooner when it wakes
	defer runtime.UnlockOSThread()
	for first := range w.queue {
		batch := []*job{first}
		for len(batch) < sqliteBatchSize && len(w.queue) > 0 {
			batch = append(batch, <-w.queue)
		}
		w.connMu.Lock()
		err := w.commit(batch)
		go finishBatch(batch, err) // waking the callers would delay the next batch
		w.log.trim(w.conn.conn)
		w.connMu.Unlock()
	}
}

// emptyLog runs between two batches.
func (w *sqliteWriter) emptyLog(ctx context.Context) error {
	w.connMu.Lock()
	defer w.connMu.Unlock()
	return emptyLog(ctx, w.conn.conn, minCheckpointWait)
}

func (w *sqliteWriter) commit(batch []*job) (err error) {
	tx := sqliteTx(w.conn, w.cache)
	if err := tx.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = tx.exec(`ROLLBACK`) // SQLite may have rolled back by itself
		}
	}()
	if err := w.dropCacheIfChanged(tx); err != nil {
		return err
	}
	if len(batch) == 1 {
		return batch[0].runAlone(tx)
	}
	for _, j := range batch {
		if err := j.runIn(tx); err != nil {
			return err
		}
	}
	return tx.exec(`COMMIT`)
}

// dropCacheIfChanged empties the cache if another program, such as the sqlite3 shell, has written to the file.
func (w *sqliteWriter) dropCacheIfChanged(tx *Tx) error {
	version, err := column[int64](tx.row(`SELECT data_version FROM pragma_data_version`))
	if version != w.dataVersion {
		clear(w.cache)
		w.dataVersion = version
	}
	return err
}

// runAlone runs a batch's only job, and ends the transaction. It needs no savepoint,
// whose copy of every changed page would make a large import take gigabytes of memory.
func (j *job) runAlone(tx *Tx) error {
	if j.err = j.contextErr(); j.err == nil {
		j.err = j.runCatchingPanic(tx)
	}
	if j.err != nil {
		_ = tx.exec(`ROLLBACK`) // SQLite may have rolled back by itself
		return nil              //nolint:nilerr // this job's failure, not the batch's
	}
	return tx.exec(`COMMIT`)
}

// runIn runs the job under a savepoint, and stores the action's error in j.err. An error that runIn returns fails the whole batch.
func (j *job) runIn(tx *Tx) error {
	j.err = j.contextErr()
	if j.err != nil {
		return nil //nolint:nilerr // this job's failure, not the batch's
	}
	if err := tx.exec(`SAVEPOINT action`); err != nil {
		return err
	}
	j.err = j.runCatchingPanic(tx)
	if j.err != nil {
		if err := tx.exec(`ROLLBACK TO action`); err != nil {
			// A full disk ends the transaction, and the savepoint with it. Any other error is
			// not wrapped, or the batch's other jobs would seem to have met this job's refusal.
			if failure := classifySQLiteError(j.err); errors.Is(failure, ErrDisk) {
				return failure
			}
			return fmt.Errorf("%s, then: %w", j.err.Error(), err)
		}
	}
	return tx.exec(`RELEASE action`)
}
