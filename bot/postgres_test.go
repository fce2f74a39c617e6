package bot

import (
	"net/url"
	"strings"
	"testing"

	"arbalest/persistence/dbtest"
)

func TestCommandsOnPostgresSayWhatToDoAndShowNoPassword(t *testing.T) {
	t.Parallel()
	address, err := url.Parse(dbtest.Postgres(t))
	if err != nil {
		t.Fatal(err)
	}
	if _, has := address.User.Password(); !has { // the server asks for none
		address.User = url.UserPassword(address.User.Username(), "wrong-secret")
	}
	r := newRig(t)
	working, file := r.environ(address.String()), r.environ(dbtest.SQLite(t))
	wantExit(t, working, "audit", exitFailed, "run `arbalest serve` once")
	wantExit(t, working, "backup b.db", exitFailed, "pg_dump")
	wantExit(t, working, "restore b.db", exitFailed, "pg_restore", "--reseed")
	wantExit(t, working, "restore --reseed", exitDone, "Slot seeds replaced: 0", "The books balance")
	wantExit(t, working, "copy --to "+address.String(), exitUsage, "PostgreSQL already")
	wantExit(t, file, "restore", exitUsage, "name the backup")
	wantExit(t, file, "copy --to other.db", exitUsage, "postgres://")
	wantExit(t, file, "copy "+address.String(), exitUsage, "unexpected argument")
	wantExit(t, file, "copy --to "+address.String(), exitFailed, "there is no database")

	down := "postgres://bot:wrong-secret@/games?host=" + t.TempDir()
	for _, command := range []string{"serve", "audit", "export --guild 1", "restore --reseed", "demo --database " + down} {
		wantExit(t, r.environ(down), command, exitFailed, "/games", "unavailable")
	}
	if err := r.start(working); err != nil {
		t.Fatal(err)
	}
	if log := r.log.String(); !strings.Contains(log, address.Path) || strings.Contains(log, "wrong-secret") {
		t.Error("the log must name the database, and not its password")
	}
}
