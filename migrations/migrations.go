// Package migrations is the database's schema, as numbered goose files.
// A released file is never edited: a change is a new file.
package migrations

import (
	"embed"
	"io/fs"
)

//go:embed *.sql
var files embed.FS

// SQLite is the migrations of a SQLite database.
func SQLite() fs.FS { return files }
