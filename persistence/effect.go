package persistence

import (
	"regexp"
	"sync"
)

// effect is what a statement may change. It decides which remembered rows are still true afterwards.
type effect struct {
	changesNothing bool
	table          string // the one table that it changes, or empty if it may change any
}

var (
	effects sync.Map // keyed by query; it stays small because the program has a fixed number of queries

	harmlessStatement = regexp.MustCompile(`^\s*(?:SELECT|BEGIN|SAVEPOINT|RELEASE|COMMIT)\b`)
	// A DELETE is left out because it can cascade to other tables.
	oneTableChange = regexp.MustCompile(`^\s*(?:INSERT INTO|UPDATE) (\w+)`)
)

func effectOf(query string) effect {
	if known, ok := effects.Load(query); ok {
		return known.(effect)
	}
	e := effect{changesNothing: harmlessStatement.MatchString(query)}
	if found := oneTableChange.FindStringSubmatch(query); found != nil {
		e.table = found[1]
	}
	effects.Store(query, e)
	return e
}
