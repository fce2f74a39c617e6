package persistence

// guildSession is the session of one server's actions in a postgresBatch. It answers what it can from the rows
// that it has already. An action changes only its own server's rows, so only this session's statements make them stale.
type guildSession struct {
	*guildJobs
	batch      *postgresBatch
	prefetched prefetchedRows
	cache      rowCache
}

func (s *guildSession) tx() *Tx {
	return &Tx{Reader{session: s, dialect: postgresDialect, contextErr: s.batch.ctx.Err, cache: s.cache}}
}

func (s *guildSession) forgetChangedBy(query string) {
	s.cache.dropChangedBy(query)
	s.prefetched = s.prefetched.withoutStale(effectOf(query))
}

func (s *guildSession) forgetAll() {
	clear(s.cache)
	s.prefetched = nil
}

func (s *guildSession) exec(query string, args ...any) error {
	s.forgetChangedBy(query)
	return s.batch.exec(query, args...)
}

func (s *guildSession) execAndCount(query string, args ...any) (int64, error) {
	s.forgetChangedBy(query)
	s.batch.beforeRoundTrip()
	return s.batch.execAndCount(query, args...)
}

func (s *guildSession) row(query string, args ...any) scanner {
	if row := s.prefetched.find(query, args); row != nil && s.batch.failed == nil {
		return row.scan
	}
	s.forgetChangedBy(query)
	s.batch.beforeRoundTrip()
	return s.batch.row(query, args...)
}

func (s *guildSession) query(query string, args []any, read func(rows) error) error {
	s.forgetChangedBy(query)
	s.batch.beforeRoundTrip()
	return s.batch.query(query, args, read)
}

func (s *guildSession) liftLimits() { s.batch.liftLimits() }
