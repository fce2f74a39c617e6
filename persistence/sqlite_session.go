package persistence

import (
	"context"
	"database/sql"
	"fmt"
)

// sqliteConn is a *sql.Conn or a preparedConn.
type sqliteConn interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// sqliteSession runs its statements under context.Background, because the driver starts a goroutine for each statement that can be cancelled.
type sqliteSession struct {
	conn  sqliteConn
	cache rowCache
}

func sqliteReader(ctx context.Context, conn *sql.Conn) Reader {
	return Reader{session: sqliteSession{conn: conn}, dialect: sqliteDialect, contextErr: ctx.Err}
}

// sqliteTx is for one transaction of the writer, during which nothing else can change the database.
func sqliteTx(conn preparedConn, cache rowCache) *Tx {
	return &Tx{Reader{session: sqliteSession{conn, cache}, dialect: sqliteDialect, contextErr: context.Background().Err, cache: cache}}
}

func (s *Store) readSQLite(ctx context.Context, read func(*Reader) error) (err error) {
	conn, err := s.readers.Conn(ctx)
	if err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	defer conn.Close()
	r := sqliteReader(ctx, conn)
	if err := r.exec(`BEGIN`); err != nil {
		return err
	}
	defer func() {
		if endErr := r.exec(`ROLLBACK`); err == nil {
			err = endErr
		}
	}()
	return read(&r)
}

func (s sqliteSession) exec(query string, args ...any) error {
	s.cache.dropChangedBy(query)
	_, err := s.conn.ExecContext(context.Background(), query, args...)
	return err
}

func (s sqliteSession) execAndCount(query string, args ...any) (int64, error) {
	s.cache.dropChangedBy(query)
	result, err := s.conn.ExecContext(context.Background(), query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (s sqliteSession) row(query string, args ...any) scanner {
	s.cache.dropChangedBy(query)
	return s.conn.QueryRowContext(context.Background(), query, args...).Scan
}

func (s sqliteSession) query(query string, args []any, read func(rows) error) error {
	s.cache.dropChangedBy(query)
	rows, err := s.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	if err := read(rows); err != nil {
		return err
	}
	return rows.Err()
}

func (sqliteSession) liftLimits() {}
