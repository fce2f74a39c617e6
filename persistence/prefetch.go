package persistence

import (
	"reflect"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"

	"arbalest/persistence/id"
)

// Prefetch names rows that an action is going to read. PostgreSQL fetches them together before the action
// begins, which saves a round trip for each. It changes no result, and SQLite ignores it.
type Prefetch struct {
	Guild   bool    // the server's own row
	Key     Key     // an idempotency key to claim
	Account id.User // whose account
	Spin    bool    // that member's seeds, and a number for the transfer. It also lets the action share a transaction with other servers

	// Game is a switch, which is looked up in Channel and its Parent.
	Game            string
	Channel, Parent id.Channel
}

// lookUp makes the look-ups that the action will make. Only their queries matter, so it ignores the results.
func (p Prefetch) lookUp(t *Tx, guild id.Guild) {
	if p.Guild {
		_, _ = t.Guild(guild)
	}
	if p.Key.Source != "" {
		_, _ = t.Claimed(p.Key.Guild, p.Key.Source)
	}
	if p.Account != 0 {
		_, _ = t.Account(guild, p.Account)
	}
	if p.Game != "" {
		_, _ = t.GameAllowed(guild, p.Channel, p.Parent, p.Game)
	}
	if p.Spin {
		_, _ = t.LiveSeedPair(guild, p.Account)
		_, _ = t.nextTransferNumber()
	}
}

// prefetchedRow is the answer to one look-up.
type prefetchedRow struct {
	query  string
	args   []any
	types  *pgtype.Map
	fields []pgconn.FieldDescription
	values [][]byte // nil if there is no such row
}

func (p *prefetchedRow) store(rows pgx.Rows) error {
	p.values = nil // a round trip is repeated if its connection was lost
	if rows.Next() {
		p.types, p.fields = rows.Conn().TypeMap(), slices.Clone(rows.FieldDescriptions())
		for _, value := range rows.RawValues() {
			p.values = append(p.values, slices.Clone(value))
		}
	}
	return nil
}

func (p *prefetchedRow) scan(columns ...any) error {
	if p.values == nil {
		return ErrNotFound
	}
	return pgx.ScanRow(p.types, p.fields, p.values, withBoolColumns(columns)...)
}

// prefetchedRows is the look-ups whose answers are still true.
type prefetchedRows []*prefetchedRow

// find returns nil for a look-up that was not prefetched.
func (rows prefetchedRows) find(query string, args []any) *prefetchedRow {
	for _, row := range rows {
		if row.query == query && reflect.DeepEqual(row.args, args) {
			return row
		}
	}
	return nil
}

// withoutStale drops each look-up whose query mentions the table that a statement changes.
func (rows prefetchedRows) withoutStale(e effect) prefetchedRows {
	switch {
	case e.changesNothing:
		return rows
	case e.table == "":
		return nil
	default:
		return slices.DeleteFunc(rows, func(row *prefetchedRow) bool { return strings.Contains(row.query, e.table) })
	}
}

// prefetchSession queues each look-up for the next round trip, instead of answering it.
type prefetchSession struct{ *guildSession }

func (s prefetchSession) row(query string, args ...any) scanner {
	if row := s.prefetched.find(query, args); row != nil { // an earlier action of the batch fetched it
		return row.scan
	}
	row := &prefetchedRow{query: query, args: args}
	if queued := s.batch.queue(query, args); queued != nil {
		queued.Query(row.store)
		s.prefetched = append(s.prefetched, row)
	}
	return row.scan
}

func (s *guildSession) queuePrefetch(p Prefetch) {
	tx := s.tx()
	tx.session, tx.cache = prefetchSession{s}, nil // the look-ups have no answers yet, so none may be cached
	p.lookUp(tx, s.guild)
}
