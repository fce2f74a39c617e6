package persistence

// rowCache holds rows that actions have read, by table and then by key. An action reads the same account several times, and a
// member who spins is likely to spin again. On PostgreSQL it lasts for one transaction, because other processes write too.
// On SQLite it lasts from one transaction to the next. It is nil in a transaction that only reads.
type rowCache map[string]map[any]any

// mostCachedRows bounds each table's part of the cache to a few megabytes. A part that is full starts afresh.
const mostCachedRows = 16_000

// cached returns the row that is kept under a table and a key. If there is none, it calls read and keeps the result.
func cached[Key comparable, Row any](r *Reader, table string, key Key, read func() (Row, error)) (Row, error) {
	if row, ok := r.cache[table][key].(Row); ok {
		return row, nil
	}
	row, err := read()
	if err != nil || r.cache == nil {
		return row, err
	}
	if rows := r.cache[table]; rows == nil || len(rows) == mostCachedRows {
		r.cache[table] = map[any]any{}
	}
	r.cache[table][key] = row
	return row, nil
}

// updateCached runs a statement that changes only the row which cached has just returned for the key.
// If the cache has that table, it gets the row as it now is, and keeps the other rows, which exec would drop.
func updateCached[Key comparable, Row any](t *Tx, table string, key Key, updated Row, query string, args ...any) error {
	rows := t.cache[table]
	delete(t.cache, table) // the rows are put back only if the statement succeeds
	if err := t.exec(query, args...); err != nil || rows == nil {
		return err
	}
	rows[key], t.cache[table] = updated, rows
	return nil
}

// dropChangedBy forgets every row that the statement may change.
func (c rowCache) dropChangedBy(query string) {
	if len(c) == 0 {
		return
	}
	switch e := effectOf(query); {
	case e.changesNothing:
	case e.table == "":
		clear(c)
	default:
		delete(c, e.table)
	}
}
