package persistence

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

// Progress is told how many of a table's rows are copied.
type Progress func(table string, done, total int64)

// Copy moves every row of the SQLite database at path into an empty PostgreSQL database, all or nothing.
// The source is only read. It must pass its audit, and one in use is ErrInUse. Before the copy
// is committed it is read back, compared and audited, and that audit is returned.
func Copy(ctx context.Context, path, url string, progress Progress) (audit Audit, err error) {
	if _, err := os.Stat(path); err != nil {
		return audit, unusable(path, err)
	}
	_, held, err := lock(ctx, path)
	if err != nil {
		return audit, unusable(path, err)
	}
	defer held.Close()
	source, err := OpenReadOnly(ctx, path)
	if err != nil {
		return audit, err
	}
	defer source.Close()
	err = source.Read(ctx, func(from *Reader) error {
		if err := from.checkBooks(); err != nil {
			return unusable(path, err)
		}
		if audit, err = copyInto(ctx, from, url, progress); err != nil {
			return unusable(url, err)
		}
		return nil
	})
	return audit, err
}

func copyInto(ctx context.Context, from *Reader, url string, progress Progress) (audit Audit, err error) {
	// In the order of their making, which puts each after those that it refers to.
	tables, err := list(from, column[string], from.dialect.tables)
	if err != nil {
		return audit, err
	}
	tables = slices.DeleteFunc(tables, func(table string) bool { return table == versionTable })
	target, err := openPostgres(ctx, url)
	if err != nil {
		return audit, err
	}
	defer target.Close()
	s := target.postgres.lock(ctx, schemaLock)
	defer s.end()
	c := copier{from: from, to: s.reader(), session: s, progress: progress}
	if err := c.claim(tables); err != nil {
		return audit, err
	}
	for _, table := range tables {
		if err := c.copyTable(table); err != nil {
			return audit, fmt.Errorf("copy %s: %w", table, err)
		}
	}
	if err := c.to.exec(`ANALYZE ` + strings.Join(tables, ", ")); err != nil {
		return audit, err
	}
	if audit, err = c.to.Audit(); err != nil {
		return audit, err
	} else if len(audit.Findings) > 0 {
		return audit, fmt.Errorf("the copy fails its audit (%s)", audit.Findings[0])
	}
	return audit, s.commit()
}

var errNotEmpty = errors.New("it already holds Arbalest's data, and a copy never overwrites any; name an empty database")

// claim keeps everyone else out of the target, which must have no rows.
func (c copier) claim(tables []string) error {
	if err := c.to.exec(`LOCK TABLE ` + strings.Join(tables, ", ") + ` IN EXCLUSIVE MODE`); err != nil {
		return err
	}
	for _, table := range tables {
		if used, err := column[bool](c.to.row(`SELECT EXISTS (SELECT 1 FROM ` + table + `)`)); err != nil {
			return err
		} else if used {
			return errNotEmpty
		}
	}
	return nil
}
