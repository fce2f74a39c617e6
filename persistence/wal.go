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
	logLimit = 32 << 20 // twice what the writer lets gather before a checkpoint

	// How long the writer waits for readers, which is longer the further the log is past its limit.
	leastWait, mostWait = 50 * time.Millisecond, time.Second
	betweenAttempts     = 2 * time.Millisecond
	// A long read, such as a backup, so costs the writer about a twentieth of its time.
	restsPerWait = 20
)

// writeAheadLog keeps SQLite's log small. SQLite starts it again only at a moment when
// nobody reads from it, which never comes while reads overlap, and never shortens the file.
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

// trim runs between commits, so the reads that it waits for are not replaced by others.
func (l *writeAheadLog) trim(db *sql.DB) {
	size := l.size()
	if size < logLimit || time.Now().Before(l.notBefore) {
		return
	}
	wait := min(leastWait*time.Duration(size/logLimit), mostWait)
	if err := emptyLog(context.Background(), db, wait); err != nil || l.size() > 0 {
		l.notBefore = time.Now().Add(restsPerWait * wait) // a failing disk is for the next commit to report
	}
}

// emptyLog leaves the log as it is, with no error, if a read outlasts the wait.
func emptyLog(ctx context.Context, db *sql.DB, wait time.Duration) (err error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	r := sqliteReader(ctx, conn)
	usual, err := column[int](r.row(`PRAGMA busy_timeout`))
	if err != nil {
		return err
	}
	// SQLite itself would wait for an old reader's slot, which new readers keep taking. A fresh attempt sees that they are new.
	if err := r.exec(`PRAGMA busy_timeout = 0`); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.exec(fmt.Sprint(`PRAGMA busy_timeout = `, usual))) }()
	for ; ; wait -= betweenAttempts {
		var blocked, frames, copied int
		if err := r.row(`PRAGMA wal_checkpoint(TRUNCATE)`).into(&blocked, &frames, &copied); err != nil || blocked == 0 || wait <= 0 {
			return err
		}
		time.Sleep(betweenAttempts)
	}
}
