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

// dialect is the SQL that cannot be shared. The rest is written once, for SQLite, and translated for PostgreSQL.
type dialect struct {
	tables          string   // lists their names, oldest first
	deferReferences string   // until the commit
	volatile        string   // whether commits skip the disk
	storageChecks   []string // of the audit
}

var sqliteDialect = &dialect{
	tables:          `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY rowid`,
	deferReferences: `PRAGMA defer_foreign_keys = ON`,
	volatile:        `SELECT 0`,
	storageChecks: []string{
		`SELECT 'the file is damaged: ' || quick_check FROM pragma_quick_check WHERE quick_check <> 'ok'`,
		`SELECT 'a row of ' || "table" || ' refers to a missing row of ' || parent FROM pragma_foreign_key_check`,
	},
}

var postgresDialect = &dialect{
	tables:          `SELECT relname FROM pg_class WHERE relkind IN ('r', 'p') AND relnamespace = to_regnamespace(quote_ident(current_schema())) ORDER BY oid`,
	deferReferences: `SET CONSTRAINTS ALL DEFERRED`,
	volatile:        `SELECT current_setting('fsync') = 'off'`,
}

// statement is a query in PostgreSQL's words.
type statement struct {
	text string
	uses []int // which of the query's arguments, from 0
}

var (
	statements  sync.Map // by query, of which the program has a fixed number
	placeholder = regexp.MustCompile(`\?\d+`)
	hexOf       = regexp.MustCompile(`\bhex\(([\w.]+)\)`)
)

// translate gives each argument the type that it has in Go, because PostgreSQL would guess 32 bits
// for some ids. It leaves out those that the query does not use, which PostgreSQL refuses.
func translate(query string, args []any) statement {
	if known, ok := statements.Load(query); ok {
		return known.(statement)
	}
	var s statement
	unhinted := strings.Replace(query, indexOpenMatches, "", 1)
	s.text = placeholder.ReplaceAllStringFunc(hexOf.ReplaceAllString(unhinted, `upper(encode($1, 'hex'))`), func(mark string) string {
		number, _ := strconv.Atoi(mark[1:]) // digits
		if !slices.Contains(s.uses, number-1) {
			s.uses = append(s.uses, number-1)
		}
		return fmt.Sprintf("$%d::%s", slices.Index(s.uses, number-1)+1, postgresType(reflect.TypeOf(args[number-1])))
	})
	statements.Store(query, s)
	return s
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

// postgresValue is what SQLite would store, except that what PostgreSQL's text cannot hold becomes U+FFFD.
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

// truth scans a comparison, or a column that holds 0 or 1.
type truth struct{ into *bool }

func (t truth) Scan(column any) error {
	value, err := driver.Bool.ConvertValue(column)
	*t.into = value == true
	return err
}
