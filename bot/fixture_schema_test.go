//go:build !race

package bot

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"arbalest/migrations"
)

const checksumsFile = "migrations.sha256"

// migrationChecksums has a line for each migration on each database.
func migrationChecksums(t *testing.T) string {
	t.Helper()
	names, err := fs.Glob(migrations.SQLite(), "*.sql")
	if err != nil {
		t.Fatal(err)
	}
	var sums strings.Builder
	for _, name := range names {
		translated, err := migrations.Postgres(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(readFixtureFile(t, filepath.Join("..", "migrations", name))), name)
		fmt.Fprintf(&sums, "%x  %s, translated for PostgreSQL\n", sha256.Sum256([]byte(translated)), name)
	}
	return sums.String()
}

func TestTheMigrationsOfEveryFixtureAreUnchanged(t *testing.T) {
	now := migrationChecksums(t)
	for _, dir := range fixtures(t) {
		for line := range strings.Lines(string(readFixtureFile(t, filepath.Join(dir, checksumsFile)))) {
			if _, name, _ := strings.Cut(strings.TrimSpace(line), "  "); !strings.Contains(now, line) {
				t.Errorf("%s: changed or gone since %s was made. A released migration is never edited, "+
					"because a database that has run it will not run it again. Undo the edit, and add a new file", name, dir)
			}
		}
	}
}

func TestNoTableIsEmptyInTheNewestFixture(t *testing.T) {
	t.Parallel()
	all := fixtures(t)
	newest := fixture{dir: all[len(all)-1]}
	db, err := sql.Open("sqlite3", newest.upgrade(t, filepath.Join(t.TempDir(), "arbalest.db")))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var tables string
	if err := db.QueryRow(`SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table'`).Scan(&tables); err != nil {
		t.Fatal(err)
	}
	for table := range strings.FieldsSeq(tables) {
		if err := db.QueryRow(`SELECT 1 FROM ` + table).Scan(new(int)); err != nil {
			t.Errorf("%s in %s: %v. Have %s/make.txtar fill it, then add a fixture with -new-fixture", table, newest.dir, err, fixtureFolder)
		}
	}
}
