package persistence

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"golang.org/x/time/rate"
)

// Troubles of the database itself. They pass without a restart.
var (
	// ErrUnavailable means that PostgreSQL does not answer, or another program has locked the file. Nothing was changed.
	ErrUnavailable = errors.New("the database is unavailable")
	// ErrDisk means that the disk is full, or refuses a write. Nothing was changed.
	ErrDisk = errors.New("the database's disk is full or failing")
	// ErrUncertain means that a commit went unconfirmed. The action was kept whole, or not at all.
	ErrUncertain = errors.New("the database did not confirm the change, which may or may not have been made")
)

// troubled keeps only the cause's text, so that nobody takes a time-out in a commit for an action that never began.
func troubled(kind, cause error) error { return fmt.Errorf("%w: %s", kind, cause.Error()) }

// troubleLog tells the operator of each kind of trouble once a minute, however many actions meet it.
type troubleLog struct {
	log                          *slog.Logger
	unavailable, disk, uncertain rate.Sometimes
}

// LogTo has the store log the troubles that it returns. Call it before the store is shared.
func (s *Store) LogTo(log *slog.Logger) {
	s.troubles = &troubleLog{log: log}
	s.troubles.unavailable.Interval, s.troubles.disk.Interval, s.troubles.uncertain.Interval = time.Minute, time.Minute, time.Minute
}

func (t *troubleLog) note(err error) error {
	switch {
	case err == nil || t == nil:
	case errors.Is(err, ErrUnavailable):
		t.unavailable.Do(func() { t.log.Warn("play is refused until the database is back", "cause", err) })
	case errors.Is(err, ErrDisk):
		t.disk.Do(func() {
			t.log.Error("play is refused until the database can be written; free some disk space", "cause", err)
		})
	case errors.Is(err, ErrUncertain):
		t.uncertain.Do(func() { t.log.Warn("a commit went unconfirmed", "cause", err) })
	}
	return err
}
