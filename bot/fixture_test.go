//go:build !race

package bot

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"arbalest/persistence/dbtest"
)

// Each numbered folder here is a database that an earlier version left in mid-play, with the messages
// that were on screen, what it showed, and a script that plays on. No flag rewrites one.
// The race detector has the conversations, which take the same paths, so it is spared these tests.
const fixtureFolder = "testdata/fixtures"

var newFixture = flag.Bool("new-fixture", false, "keep the fixture that this version makes, under the next number")

// fixtures lists their folders, oldest first.
func fixtures(t *testing.T) []string {
	t.Helper()
	found, err := filepath.Glob(filepath.Join(fixtureFolder, "[0-9][0-9][0-9]"))
	if err != nil || len(found) == 0 && !*newFixture {
		t.Fatalf("there is no fixture in %s: %v", fixtureFolder, err)
	}
	return found
}

func TestEveryFixtureOpensWholeAndPlaysOn(t *testing.T) {
	t.Parallel()
	for _, dir := range fixtures(t) {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			resume := filepath.Join(dir, "resume.txtar")
			t.Run("sqlite", func(t *testing.T) { t.Parallel(); fixture{dir: dir}.play(t, resume, "") })
			t.Run("postgres", func(t *testing.T) { t.Parallel(); fixture{dir: dir}.play(t, resume, dbtest.Postgres(t)) })
		})
	}
}

// It runs without the flag too, so that the recipe still works when it is next needed.
func TestThisVersionMakesAFixture(t *testing.T) {
	if !*newFixture {
		t.Parallel()
	}
	f := fixture{dir: t.TempDir(), making: true}
	t.Run("make", func(t *testing.T) { f.play(t, filepath.Join(fixtureFolder, "make.txtar"), "") })
	if t.Failed() || !*newFixture {
		return
	}
	resume := filepath.Join(fixtureFolder, "resume.txtar")
	if !t.Run("resume", func(t *testing.T) { f.play(t, resume, "") }) {
		return
	}
	writeFixtureFile(t, filepath.Join(f.dir, "resume.txtar"), readFixtureFile(t, resume))
	writeFixtureFile(t, filepath.Join(f.dir, checksumsFile), []byte(migrationChecksums(t)))
	kept := filepath.Join(fixtureFolder, fmt.Sprintf("%03d", len(fixtures(t))+1))
	if err := os.CopyFS(kept, os.DirFS(f.dir)); err != nil { // which overwrites nothing
		t.Fatal(err)
	}
}

type fixture struct {
	dir    string
	making bool
}

// play runs a script on PostgreSQL, or if that is empty on a SQLite file.
func (f fixture) play(t *testing.T, script, postgres string) {
	t.Helper()
	testscript.Run(t, testscript.Params{
		Files: []string{script}, Cmds: scriptCommands(t, f.verbs()),
		Setup: func(env *testscript.Env) error {
			if postgres != "" {
				return setUpScript(env, postgres)
			}
			return setUpScript(env, filepath.Join(env.WorkDir, "arbalest.db"))
		},
	})
}

func readFixtureFile(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func writeFixtureFile(tb testing.TB, path string, data []byte) {
	tb.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		tb.Fatal(err)
	}
}
