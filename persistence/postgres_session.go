package persistence

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// postgresSession is one transaction. Round trips take most of its time, so a statement whose
// result is not needed is queued, and is sent together with the next statement whose result is.
type postgresSession struct {
	ctx         context.Context
	pool        *pgxpool.Pool
	conn        *pgxpool.Conn // nil until the first round trip
	queued      []*pgx.QueuedQuery
	failed      error // the first failure, which every later statement returns, as in PostgreSQL itself
	answered    bool  // a caller has been given rows, so its query cannot be sent again
	commitState commitState
	noTimeout   bool // round trips end when ctx does, and not after roundTripTimeout
}

func (p *postgres) begin(ctx context.Context, begin string) *postgresSession {
	return &postgresSession{ctx: ctx, pool: p.pool, queued: []*pgx.QueuedQuery{{SQL: begin}}}
}

func (s *postgresSession) reader() *Reader {
	return &Reader{session: s, dialect: postgresDialect, contextErr: s.ctx.Err}
}

func (s *postgresSession) liftLimits() {
	s.noTimeout = true
	_ = s.exec(`SELECT set_config('enable_seqscan', 'on', true), set_config('enable_hashjoin', 'on', true), set_config('enable_mergejoin', 'on', true),
		set_config('lock_timeout', '0', true), set_config('idle_in_transaction_session_timeout', '0', true)`) // the next statement reports any error
}

func (s *postgresSession) exec(query string, args ...any) error {
	s.queue(query, args)
	return s.failed
}

// queue adds a statement to the next round trip. It returns nil if the session has failed.
func (s *postgresSession) queue(query string, args []any) *pgx.QueuedQuery {
	if s.failed != nil {
		return nil
	}
	translated := translate(query, args)
	queued := &pgx.QueuedQuery{SQL: translated.text}
	queued.Arguments, s.failed = translated.values(args)
	if s.failed != nil {
		return nil
	}
	s.queued = append(s.queued, queued)
	return queued
}

func (s *postgresSession) execAndCount(query string, args ...any) (touched int64, err error) {
	err = s.send(query, args, func(rows pgx.Rows) {
		rows.Close()
		touched = rows.CommandTag().RowsAffected()
	})
	return touched, err
}

func (s *postgresSession) row(query string, args ...any) scanner {
	return func(columns ...any) error {
		scanErr := ErrNotFound
		err := s.query(query, args, func(rows rows) error {
			if rows.Next() {
				scanErr = rows.Scan(columns...)
			}
			return nil
		})
		if err != nil {
			return err
		}
		return scanErr
	}
}

func (s *postgresSession) query(query string, args []any, read func(rows) error) (err error) {
	if failure := s.send(query, args, func(rows pgx.Rows) { err = read(postgresRows{rows}) }); failure != nil {
		return failure
	}
	return err
}

// send runs the queued statements and then the query, whose rows it passes to read. It returns the database's error.
func (s *postgresSession) send(query string, args []any, read func(pgx.Rows)) error {
	if queued := s.queue(query, args); queued != nil {
		queued.Query(func(rows pgx.Rows) error {
			s.answered = true
			read(rows)
			return nil
		})
	}
	return s.flush()
}

// flush runs the queued statements, and returns the database's error.
func (s *postgresSession) flush() error {
	if s.failed != nil || len(s.queued) == 0 {
		return s.failed
	}
	first := s.conn == nil
	err := s.roundTrip()
	if first && !s.answered && s.commitState == noCommit && s.connectionLost() && s.ctx.Err() == nil {
		// The connection died while it was idle in the pool, so the other idle connections are
		// probably dead too. Nothing was committed on it, so it is safe to retry on a new one.
		s.end()
		s.pool.Reset()
		err = s.roundTrip()
	}
	s.queued, s.failed = nil, s.classifyError(err)
	return s.failed
}

func (s *postgresSession) roundTrip() (err error) {
	if s.conn == nil {
		ctx, cancel := context.WithTimeout(s.ctx, roundTripTimeout)
		defer cancel()
		s.conn, err = s.pool.Acquire(ctx)
		if err != nil {
			return err
		}
	}
	ctx := s.ctx
	if !s.noTimeout { // pgx closes a connection whose query is cancelled, so the caller's cancellation is ignored
		var cancel func()
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), roundTripTimeout)
		defer cancel()
	}
	var batch pgx.Batch
	for _, query := range s.queued { // pgx marks what it has sent, so a retry needs copies
		batch.Queue(query.SQL, query.Arguments...).Fn = query.Fn
	}
	return s.conn.SendBatch(ctx, &batch).Close()
}

func (s *postgresSession) connectionLost() bool { return s.conn != nil && s.conn.Conn().IsClosed() }

func (s *postgresSession) classifyError(err error) error {
	var code string
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		code = refusal.Code
	}
	switch {
	case err == nil:
		return nil
	case s.ctx.Err() != nil:
		return s.ctx.Err()
	// If PostgreSQL itself reported the failure of an earlier statement, the COMMIT never ran.
	case s.connectionLost() && (s.commitState == commitReached || s.commitState == commitQueued && code == ""):
		return failureOfKind(ErrUncertain, err)
	case s.conn == nil, s.connectionLost():
		return failureOfKind(ErrUnavailable, err)
	case code == "25006": // read_only_sql_transaction: this server is a standby, and a new connection may reach the primary
		s.pool.Reset()
		return failureOfKind(ErrUnavailable, err)
	case code == "55P03": // lock_not_available
		return failureOfKind(ErrBusy, err)
	case code == "53100": // disk_full
		return failureOfKind(ErrDisk, err)
	default:
		return err
	}
}

func (s *postgresSession) commit() error {
	s.queueCommit()
	return s.flush()
}

// commitState is how far a transaction's COMMIT has got, which tells whether a lost connection may have committed.
type commitState int

const (
	noCommit      commitState = iota
	commitQueued              // behind other statements
	commitReached             // every statement before it succeeded
)

// queueCommit ends the next round trip with a COMMIT. PostgreSQL skips it if a statement before it fails.
func (s *postgresSession) queueCommit() {
	s.ctx, s.noTimeout = context.WithoutCancel(s.ctx), false // cancelling a COMMIT would leave its outcome unknown
	if commit := s.queue(`COMMIT`, nil); commit != nil {
		s.commitState = commitQueued
		commit.Fn = func(results pgx.BatchResults) error {
			s.commitState = commitReached
			_, err := results.Exec()
			return err
		}
	}
}

// end undoes whatever was not committed.
func (s *postgresSession) end() {
	if s.conn == nil {
		return
	}
	if !s.connectionLost() && s.conn.Conn().PgConn().TxStatus() != 'I' {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(s.ctx), roundTripTimeout)
		defer cancel()
		_, _ = s.conn.Exec(ctx, `ROLLBACK`) // if this fails, the pool closes the connection
	}
	s.conn.Release()
	s.conn = nil
}

type postgresRows struct{ pgx.Rows }

func (r postgresRows) Scan(columns ...any) error { return r.Rows.Scan(withBoolColumns(columns)...) }

func withBoolColumns(columns []any) []any {
	for i, column := range columns {
		if into, ok := column.(*bool); ok {
			columns[i] = boolColumn{into}
		}
	}
	return columns
}

func (r postgresRows) Columns() (names []string, _ error) {
	for _, field := range r.FieldDescriptions() {
		names = append(names, field.Name)
	}
	return names, nil
}
