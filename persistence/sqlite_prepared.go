package persistence

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
)

// preparedConn is a connection that prepares each statement once, because parsing a short one takes longer than running it.
// Each must be a single statement, as it must be for PostgreSQL. One that returns rows must not go to ExecContext,
// after which the C driver would leave it running. The maps stay small because the program has a fixed number of statements.
type preparedConn struct {
	conn    *sql.Conn
	queries map[string]prepared[*sql.Stmt]
	changes map[string]prepared[driverStatement]
}

type prepared[Statement any] struct {
	statement Statement
	arguments int // the highest number among its placeholders
}

// prepareOnce finds a query in known, or prepares it and adds it.
func prepareOnce[Statement any](known map[string]prepared[Statement], query string, prepare func() (Statement, error)) (_ prepared[Statement], err error) {
	p, ok := known[query]
	if ok {
		return p, nil
	}
	if p.statement, err = prepare(); err != nil {
		return p, err
	}
	for _, mark := range placeholder.FindAllString(query, -1) {
		p.arguments = max(p.arguments, placeholderNumber(mark))
	}
	known[query] = p
	return p, nil
}

// trimArgs drops extra arguments, which a prepared statement refuses.
func (p prepared[Statement]) trimArgs(args []any) []any { return args[:min(len(args), p.arguments)] }

// driverStatement is what both drivers prepare.
type driverStatement interface {
	driver.Stmt
	driver.StmtExecContext
}

func newPreparedConn(conn *sql.Conn) preparedConn {
	return preparedConn{conn: conn, queries: map[string]prepared[*sql.Stmt]{}, changes: map[string]prepared[driverStatement]{}}
}

// ExecContext calls the driver itself. A spin has nine statements without rows, and package sql would add a tenth to their time.
func (c preparedConn) ExecContext(ctx context.Context, query string, args ...any) (result sql.Result, err error) {
	err = c.conn.Raw(func(conn any) error {
		p, err := prepareOnce(c.changes, query, func() (driverStatement, error) {
			statement, err := conn.(driver.Conn).Prepare(query)
			usable, _ := statement.(driverStatement) // nil after an error
			return usable, err
		})
		if err != nil {
			return err
		}
		if len(args) < p.arguments { // the C driver would use NULL
			return missingArgument(p.arguments, args)
		}
		values, err := driverValues(p.trimArgs(args))
		if err == nil {
			result, err = p.statement.ExecContext(ctx, values)
		}
		return err
	})
	return result, err
}

func driverValues(args []any) ([]driver.NamedValue, error) {
	values := make([]driver.NamedValue, len(args))
	for i, arg := range args {
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		if err != nil {
			return nil, err
		}
		values[i] = driver.NamedValue{Ordinal: i + 1, Value: value}
	}
	return values, nil
}

func (c preparedConn) prepareQuery(ctx context.Context, query string) (prepared[*sql.Stmt], error) {
	return prepareOnce(c.queries, query, func() (*sql.Stmt, error) { return c.conn.PrepareContext(ctx, query) })
}

func (c preparedConn) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	p, err := c.prepareQuery(ctx, query)
	if err != nil {
		return nil, err
	}
	return p.statement.QueryContext(ctx, p.trimArgs(args)...)
}

func (c preparedConn) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	p, err := c.prepareQuery(ctx, query)
	if err != nil {
		return c.conn.QueryRowContext(ctx, query, args...) // only package sql can make a Row that holds the error
	}
	return p.statement.QueryRowContext(ctx, p.trimArgs(args)...)
}

func (c preparedConn) close() (err error) {
	for _, p := range c.queries {
		err = errors.Join(err, p.statement.Close())
	}
	for _, p := range c.changes {
		err = errors.Join(err, c.conn.Raw(func(any) error { return p.statement.Close() }))
	}
	return errors.Join(err, c.conn.Close())
}
