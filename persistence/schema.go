package persistence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"

	"arbalest/migrations"
)

// Errors of a database whose schema is not this release's.
var (
	ErrNewer = errors.New("it was written by a newer release of Arbalest")
	ErrOlder = errors.New("it is empty or from an older release; run `arbalest serve` once to migrate it")
)

var errForeign = errors.New("it belongs to another program")

const versionTable = "goose_db_version"

// schema is the number of a database's last migration, and of this release's.
type schema struct{ stored, known int64 }

func (s schema) empty() bool   { return s.stored == 0 }
func (s schema) current() bool { return s.stored == s.known }

// checkSchema asks no migration tool, because those create their own table first.
func (r *Reader) checkSchema() (s schema, err error) {
	if s.known, err = latestVersion(); err != nil {
		return s, err
	}
	tables, err := list(r, column[string], r.dialect.tables)
	switch versioned := slices.Contains(tables, versionTable); {
	case err != nil || len(tables) == 0:
		return s, err
	case !versioned, len(tables) > 1 && !slices.Contains(tables, "postings"):
		return s, errForeign
	}
	if err := r.row(`SELECT coalesce(max(version_id), 0) FROM ` + versionTable).into(&s.stored); err != nil {
		return s, err
	}
	if s.stored > s.known {
		return s, fmt.Errorf("%w (schema %d, and this release knows %d); upgrade Arbalest, or use a backup from before the upgrade",
			ErrNewer, s.stored, s.known)
	}
	return s, nil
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
