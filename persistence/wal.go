package persistence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"time"
)

const (
	logLimit = 64 << 20 // past the size at which the writer checkpoints automatically, even with pages of 4 KiB

	// The writer waits for readers to finish. The further the log is past its limit, the longer it waits.
	minCheckpointWait, maxCheckpointWait = 50 * time.Millisecond, time.Second
	checkpointRetryInterval              = 2 * time.Millisecond
	// After a wait in vain, the next attempt is delayed by this many times the wait.
	// A long read, such as a backup, therefore costs the writer about a twentieth of its time.
	checkpointDelayFactor = 20
)

// writeAheadLog keeps SQLite's log small. SQLite never shortens the file by itself, and it reuses
// the file only at a moment when nobody is reading. That moment never comes while reads overlap.
type writeAheadLog struct {
	path      string
	notBefore time.Time
}

// LogSize is the size in bytes of the write-ahead log of a SQLite database that is open for writing, and otherwise 0.
func (s *Store) LogSize() int64 {
	if s.writer == nil {
		return 0
	}
	return s.writer.log.size()
}

func (l *writeAheadLog) size() int64 {
	info, err := os.Stat(l.path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// trim empties the log if it is over its limit. It runs between commits, so reads that start meanwhile do not need the log.
func (l *writeAheadLog) trim(conn *sql.Conn) {
	size := l.size()
	if size < logLimit || time.Now().Before(l.notBefore) {
		return
	}
	wait := min(minCheckpointWait*time.Duration(size/logLimit), maxCheckpointWait)
	if err := emptyLog(context.Background(), conn, wait); err != nil || l.size() > 0 {
		l.notBefore = time.Now().Add(checkpointDelayFactor * wait) // if the disk is failing, the next commit reports it
	}
}

// emptyLog checkpoints and truncates the log. If a read outlasts the wait, it leaves the log as it is and returns nil.
func emptyLog(ctx context.Context, conn *sql.Conn, wait time.Duration) (err error) {
	r := sqliteReader(ctx, conn)
	busyTimeout, err := column[int](r.row(`PRAGMA busy_timeout`))
	if err != nil {
		return err
	}
	// SQLite's own busy handler would wait for an old reader's lock slot to be free, but new readers keep
	// taking that slot. A fresh attempt sees that they do not need the log, so this function does the retrying.
	if err := r.exec(`PRAGMA busy_timeout = 0`); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.exec(fmt.Sprint(`PRAGMA busy_timeout = `, busyTimeout))) }()
	for ; ; wait -= checkpointRetryInterval {
		var blocked, frames, copied int
		if err := r.row(`PRAGMA wal_checkpoint(TRUNCATE)`).into(&blocked, &frames, &copied); err != nil || blocked == 0 || wait <= 0 {
			return err
		}
		time.Sleep(checkpointRetryInterval)
	}
}
