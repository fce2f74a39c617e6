package persistence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"

	"arbalest/migrations"
)

// ErrNewer refuses a database that a later release has migrated.
var ErrNewer = errors.New("it was written by a newer release of Arbalest")

var (
	errOlder   = errors.New("it is empty or from an older release; run `arbalest serve` once to migrate it")
	errForeign = errors.New("it belongs to another program; point database.url at another file")
)

// checkSchema asks no migration tool, because those create their own table first.
func (r *Reader) checkSchema() (current bool, err error) {
	var tables, versioned, ledger int
	err = r.row(`
		SELECT count(*), count(*) FILTER (WHERE name = 'goose_db_version'), count(*) FILTER (WHERE name = 'postings')
		FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`).into(&tables, &versioned, &ledger)
	switch {
	case err != nil:
		return false, err
	case tables > versioned && (versioned == 0 || ledger == 0):
		return false, errForeign
	case versioned == 0:
		return false, nil
	}
	var stored int64
	if err := r.row(`SELECT coalesce(max(version_id), 0) FROM goose_db_version`).into(&stored); err != nil {
		return false, err
	}
	known, err := latestVersion()
	if err != nil {
		return false, err
	}
	if stored > known {
		return false, fmt.Errorf("%w (schema %d, and this release knows %d); upgrade Arbalest, or use a backup from before the upgrade",
			ErrNewer, stored, known)
	}
	return stored == known, nil
}

func latestVersion() (int64, error) {
	names, err := fs.Glob(migrations.SQLite(), "*.sql")
	if err != nil {
		return 0, err
	}
	return goose.NumericComponent(names[len(names)-1])
}

func migrate(ctx context.Context, db *sql.DB) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.SQLite(), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	return nil
}
