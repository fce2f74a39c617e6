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
	conn *sql.Conn
	// stopped is checked between rows. Statements themselves never get a context
	// that can end: the driver would spend a goroutine on each.
	stopped func() error
}

// Read runs look on a snapshot. It never waits for the writer.
func (s *Store) Read(ctx context.Context, look func(*Reader) error) (err error) {
	conn, err := s.readers.Conn(ctx)
	if err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	defer conn.Close()
	r := &Reader{conn: conn, stopped: ctx.Err}
	if err := r.exec(`BEGIN`); err != nil {
		return err
	}
	defer func() {
		if endErr := r.exec(`ROLLBACK`); err == nil {
			err = endErr
		}
	}()
	return look(r)
}

func (r *Reader) exec(query string, args ...any) error {
	_, err := r.conn.ExecContext(context.Background(), query, args...)
	return err
}

// change runs a statement that should touch a row, and returns missed if it touched none.
func (r *Reader) change(missed error, query string, args ...any) error {
	result, err := r.conn.ExecContext(context.Background(), query, args...)
	if err != nil {
		return err
	}
	if touched, err := result.RowsAffected(); err != nil || touched > 0 {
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

func (r *Reader) row(query string, args ...any) scanner {
	return r.conn.QueryRowContext(context.Background(), query, args...).Scan
}

func (r *Reader) each(visit func(scanner) error, query string, args ...any) error {
	rows, err := r.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := r.stopped(); err != nil {
			return err
		}
		if err := visit(rows.Scan); err != nil {
			return err
		}
	}
	return rows.Err()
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
