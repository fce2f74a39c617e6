package persistence

import (
	"database/sql/driver"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// dialect is the SQL that differs between the two databases. All other SQL is written once, for SQLite, and translated for PostgreSQL.
type dialect struct {
	listTables         string   // lists the tables' names, oldest first
	deferForeignKeys   string   // postpones the checks of foreign keys until the commit
	fsyncOff           string   // selects whether commits return without syncing to disk
	nextTransferNumber string   // selects a number that is above every transfer's
	numbersInSequence  bool     // no other process takes a transfer's number, so the next one is the last plus one
	prefetches         bool     // a look-up can be made ahead of its action, which saves a round trip
	storageChecks      []string // the audit's checks of the storage itself
}

var sqliteDialect = &dialect{
	listTables:         `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY rowid`,
	deferForeignKeys:   `PRAGMA defer_foreign_keys = ON`,
	fsyncOff:           `SELECT 0`,
	nextTransferNumber: `SELECT coalesce(max(id), 0) + 1 FROM transfers`,
	numbersInSequence:  true,
	storageChecks: []string{
		`SELECT 'the file is damaged: ' || quick_check FROM pragma_quick_check WHERE quick_check <> 'ok'`,
		`SELECT 'a row of ' || "table" || ' refers to a missing row of ' || parent FROM pragma_foreign_key_check`,
	},
}

var postgresDialect = &dialect{
	listTables:         `SELECT relname FROM pg_class WHERE relkind IN ('r', 'p') AND relnamespace = to_regnamespace(quote_ident(current_schema())) ORDER BY oid`,
	deferForeignKeys:   `SET CONSTRAINTS ALL DEFERRED`,
	fsyncOff:           `SELECT current_setting('fsync') = 'off'`,
	nextTransferNumber: `SELECT nextval('transfers_id_seq')`,
	prefetches:         true,
}

// statement is a query translated for PostgreSQL.
type statement struct {
	text       string
	argIndexes []int // for each of $1, $2 and so on, its index among the original query's arguments
}

var (
	statements  sync.Map // keyed by query; it stays small because the program has a fixed number of queries
	placeholder = regexp.MustCompile(`\?[1-9]\d*`)
	indexHint   = regexp.MustCompile(`INDEXED BY \w+`)
	hexCall     = regexp.MustCompile(`\bhex\(([\w.]+)\)`)
)

// placeholderNumber is the 2 of "?2".
func placeholderNumber(mark string) int {
	number, _ := strconv.Atoi(mark[1:]) // the pattern matches only digits
	return number
}

// translate casts each argument to the type that it has in Go, because PostgreSQL would guess 32 bits
// for some ids. It leaves out the arguments that the query does not use, because PostgreSQL refuses them.
func translate(query string, args []any) statement {
	if cached, ok := statements.Load(query); ok {
		return cached.(statement)
	}
	var s statement
	reusable := true // whether the translation suits later calls with other arguments
	text := indexHint.ReplaceAllString(query, "")
	text = hexCall.ReplaceAllString(text, `upper(encode($1, 'hex'))`)
	s.text = placeholder.ReplaceAllStringFunc(text, func(mark string) string {
		index := placeholderNumber(mark) - 1
		if index < len(args) && args[index] == nil { // an untyped nil gives no type to cast to
			reusable = false
			return "NULL"
		}
		if !slices.Contains(s.argIndexes, index) {
			s.argIndexes = append(s.argIndexes, index)
		}
		if index >= len(args) { // statement.values reports the missing argument
			reusable = false
			return mark
		}
		return fmt.Sprintf("$%d::%s", slices.Index(s.argIndexes, index)+1, postgresType(reflect.TypeOf(args[index])))
	})
	if reusable {
		statements.Store(query, s)
	}
	return s
}

// values picks and converts the arguments that the statement uses.
func (s statement) values(args []any) ([]any, error) {
	values := make([]any, len(s.argIndexes))
	for i, index := range s.argIndexes {
		if index >= len(args) {
			return nil, missingArgument(index+1, args)
		}
		value, err := postgresValue(args[index])
		if err != nil {
			return nil, err
		}
		values[i] = value
	}
	return values, nil
}

func missingArgument(number int, args []any) error {
	return fmt.Errorf("a query uses ?%d, but was given %d arguments", number, len(args))
}

func postgresType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return postgresType(t.Elem())
	case reflect.String:
		return "text"
	case reflect.Slice:
		return "bytea"
	default:
		return "bigint"
	}
}

// postgresValue converts an argument to the value that SQLite would store.
// NUL and invalid UTF-8 become U+FFFD, because PostgreSQL's text cannot hold them.
func postgresValue(arg any) (any, error) {
	value, err := driver.DefaultParameterConverter.ConvertValue(arg)
	switch v := value.(type) {
	case bool:
		if v {
			return int64(1), nil
		}
		return int64(0), nil
	case string:
		return strings.ReplaceAll(strings.ToValidUTF8(v, "\uFFFD"), "\x00", "\uFFFD"), nil
	default:
		return value, err
	}
}

// boolColumn scans a comparison, or a column that holds 0 or 1.
type boolColumn struct{ into *bool }

func (t boolColumn) Scan(column any) error {
	value, err := driver.Bool.ConvertValue(column)
	*t.into = value == true
	return err
}
