package persistence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// Reader sees one consistent state of the database.
type Reader struct {
	session
	dialect *dialect
	stopped func() error // checked between rows
}

// session runs a transaction's statements, whose arguments are ?1, ?2 and so on.
type session interface {
	// exec may leave its error for a later statement, or the action's end, to report.
	exec(query string, args ...any) error
	touch(query string, args ...any) (rows int64, err error)
	row(query string, args ...any) scanner
	// query's read must not run a statement of its own.
	query(query string, args []any, read func(rows) error) error
	// takeTime lifts the limits that suit play, for work that reads whole tables.
	takeTime()
}

type rows interface {
	Columns() ([]string, error)
	Next() bool
	Scan(columns ...any) error
}

// Read runs look on a snapshot. It never waits for a writer.
func (s *Store) Read(ctx context.Context, look func(*Reader) error) error {
	if s.postgres != nil {
		return s.troubles.note(s.postgres.read(ctx, look))
	}
	return s.readSQLite(ctx, look)
}

// change runs a statement that should touch a row, and returns missed if it touched none.
func (r *Reader) change(missed error, query string, args ...any) error {
	if touched, err := r.touch(query, args...); err != nil || touched > 0 {
		return err
	}
	return missed
}

// scanner reads one row's columns.
type scanner func(columns ...any) error

func (scan scanner) into(columns ...any) error {
	err := scan(columns...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

func (r *Reader) each(visit func(scanner) error, query string, args ...any) error {
	return r.query(query, args, func(rows rows) error {
		for scan := rows.Scan; rows.Next(); {
			if err := r.stopped(); err != nil {
				return err
			}
			if err := visit(scan); err != nil {
				return err
			}
		}
		return nil
	})
}

func list[Row any](r *Reader, read func(scanner) (Row, error), query string, args ...any) ([]Row, error) {
	var all []Row
	err := r.each(func(scan scanner) error {
		row, err := read(scan)
		all = append(all, row)
		return err
	}, query, args...)
	return all, err
}

func column[Value any](scan scanner) (Value, error) {
	var value Value
	err := scan.into(&value)
	return value, err
}

// instant scans Unix milliseconds.
type instant struct{ into *time.Time }

func (i instant) Scan(column any) error {
	millis, ok := column.(int64)
	if !ok {
		return fmt.Errorf("a time is stored as %T", column)
	}
	*i.into = time.UnixMilli(millis).UTC()
	return nil
}
