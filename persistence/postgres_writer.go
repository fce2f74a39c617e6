package persistence

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"

	"github.com/pressly/goose/v3"

	"arbalest/migrations"
	"arbalest/persistence/id"
)

// schemaLock is among the servers' locks, where no id can be.
const schemaLock = math.MinInt64

// lock begins a transaction that holds one advisory lock, and never takes a second, so none can deadlock.
// Each statement after it sees all that the lock's last holder committed.
func (p *postgres) lock(ctx context.Context, key int64) *postgresSession {
	s := p.begin(ctx, `BEGIN ISOLATION LEVEL READ COMMITTED`)
	if key == schemaLock {
		s.takeTime()
	}
	_ = s.exec(`SELECT pg_advisory_xact_lock(?1)`, key) // the next statement has its error
	return s
}

// commit runs one server's actions in one transaction.
func (p *postgres) commit(guild id.Guild, batch []*job) error {
	s := p.lock(context.Background(), int64(guild))
	defer s.end()
	if _, err := s.touch(`SAVEPOINT action`); err != nil {
		return err
	}
	tx := &Tx{*s.reader()}
	for _, j := range batch {
		if j.err = j.stopped(); j.err != nil {
			continue
		}
		if j.err = j.guarded(tx); j.err == nil {
			j.err = s.keepAction()
		}
		if j.err == nil {
			continue
		}
		if err := s.undoAction(); err != nil {
			return err
		}
	}
	return s.commit()
}

// keepAction learns whether the action's last statements worked, and makes the next one's savepoint.
func (s *postgresSession) keepAction() error {
	_ = s.exec(`RELEASE action`) // the next statement has its error
	_, err := s.touch(`SAVEPOINT action`)
	return err
}

func (s *postgresSession) undoAction() error {
	if s.lost() {
		return cmp.Or(s.failed, ErrUnavailable)
	}
	s.waiting, s.failed = nil, nil
	_, err := s.touch(`ROLLBACK TO action`)
	return err
}

func (s *postgresSession) commit() error {
	if s.failed != nil {
		return s.failed
	}
	s.ctx, s.slow = context.WithoutCancel(s.ctx), false // or giving up would hide the outcome
	_, err := s.touch(`COMMIT`)
	if err != nil && s.lost() {
		return troubled(ErrUncertain, err)
	}
	return err
}

// migrate is one transaction, so processes that start together take turns, and a failure changes nothing.
func (p *postgres) migrate(ctx context.Context) error {
	s := p.lock(ctx, schemaLock)
	defer s.end()
	found, err := s.reader().checkSchema()
	if err != nil || found.current() {
		return err
	}
	names, err := fs.Glob(migrations.SQLite(), "*.sql")
	if err != nil {
		return err
	}
	script := `CREATE TABLE IF NOT EXISTS ` + versionTable + ` (version_id BIGINT PRIMARY KEY, is_applied BIGINT NOT NULL);`
	for _, name := range names {
		version, nameErr := goose.NumericComponent(name)
		text, err := migrations.Postgres(name)
		if err := errors.Join(nameErr, err); err != nil {
			return err
		}
		if version > found.stored {
			script += fmt.Sprintf("\n%s\nINSERT INTO %s VALUES (%d, 1);", text, versionTable, version)
		}
	}
	if _, err := s.conn.Exec(ctx, script); err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	return s.commit()
}
