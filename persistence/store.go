// Package persistence is all of Arbalest's SQL: the ledger, matches and boards
// in one SQLite file. Every change goes through Store.Write.
package persistence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	_ "github.com/mattn/go-sqlite3" // the "sqlite3" driver
)

// ErrNotFound is the answer to a look-up of one thing that does not exist.
var ErrNotFound = errors.New("not found")

const readConnections = 4

// Pragmas go in the address, because one sent to a pool reaches only one connection.
const (
	readOptions  = "mode=ro&_busy_timeout=5000&_stmt_cache_size=64"
	writeOptions = "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_txlock=immediate&_busy_timeout=5000&_stmt_cache_size=64"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	readers *sql.DB
	writer  *writer // nil when read-only
}

// Open opens the database at path, creating and migrating it as needed.
// One from a newer release, or from another program, is refused untouched.
func Open(ctx context.Context, path string) (*Store, error) {
	// The file holds live seeds, so only its owner may read it.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close()
	} else if !errors.Is(err, os.ErrExist) {
		return nil, fmt.Errorf("create the database: %w", err)
	}
	store, _, err := inspect(ctx, path)
	if err != nil {
		return nil, err
	}
	if store.writer, err = openWriter(ctx, path); err != nil {
		return nil, errors.Join(fmt.Errorf("database %s: %w", path, err), store.Close())
	}
	return store, nil
}

// OpenReadOnly opens an existing, migrated database. It works beside a live bot.
func OpenReadOnly(ctx context.Context, path string) (*Store, error) {
	store, current, err := inspect(ctx, path)
	if err != nil {
		return nil, err
	}
	if !current {
		return nil, errors.Join(fmt.Errorf("database %s: %w", path, errOlder), store.Close())
	}
	return store, nil
}

// inspect opens the readers, and reports whether the schema is this release's.
func inspect(ctx context.Context, path string) (store *Store, current bool, err error) {
	if info, err := os.Stat(path); err != nil {
		return nil, false, fmt.Errorf("open the database: %w", err)
	} else if info.IsDir() {
		return nil, false, fmt.Errorf("database %s: it is a folder, not a file", path)
	}
	readers, err := connect(path, readOptions, readConnections)
	if err != nil {
		return nil, false, err
	}
	store = &Store{readers: readers}
	err = store.Read(ctx, func(r *Reader) (err error) {
		current, err = r.checkSchema()
		return err
	})
	if err != nil {
		return nil, false, errors.Join(fmt.Errorf("database %s: %w", path, err), store.Close())
	}
	return store, current, nil
}

func connect(path, options string, connections int) (*sql.DB, error) {
	// Escaped, so that a "?" or "#" in a file's name stays part of the name.
	db, err := sql.Open("sqlite3", "file:"+url.PathEscape(filepath.ToSlash(path))+"?"+options)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// Close commits the writes already accepted, then closes the database.
func (s *Store) Close() error {
	// Readers first: the last connection to close folds the WAL into the file, and it must be able to write.
	err := s.readers.Close()
	if s.writer != nil {
		err = errors.Join(err, s.writer.close())
	}
	return err
}
