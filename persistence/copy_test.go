package persistence

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"arbalest/persistence/dbtest"
)

func TestACopyIsWholeOrLeavesNothing(t *testing.T) {
	t.Parallel()
	url := dbtest.Postgres(t)
	source, path := openStore(t)
	refused := func(want string) {
		t.Helper()
		if _, err := Copy(t.Context(), path, url, func(string, int64, int64) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("got %v, want %q", err, want)
		}
	}
	change := func(statement string) {
		source := openAt(t, path)
		mustWrite(t, source, func(tx *Tx) error { return tx.exec(statement) })
		_ = source.Close()
	}
	mustWrite(t, source, func(tx *Tx) error {
		return errors.Join(fund(cause, alice, 100)(tx), tx.ShowAccount(home, alice, "A\x00\xff"), tx.AddMatch(newMatch(cause, "m", 1)))
	})
	refused(ErrInUse.Error())
	_ = source.Close()
	change(`UPDATE accounts SET balance = 101`)
	refused("fails its audit")
	change(`UPDATE accounts SET balance = 100`)

	target := openAt(t, url)
	administer(t, url, `
		CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.due_at = 0; RETURN NEW; END';
		CREATE TRIGGER spoil BEFORE INSERT ON matches FOR EACH ROW EXECUTE FUNCTION spoil()`)
	refused("copy matches: its rows read back differently")
	administer(t, url, `DROP TRIGGER spoil ON matches`)

	before, _ := os.ReadFile(path)
	copied := map[string]int64{}
	audit, err := Copy(t.Context(), path, url, func(table string, done, _ int64) { copied[table] = done })
	if err != nil || audit.Accounts != 1 || copied["postings"] != 2 || copied["matches"] != 1 {
		t.Fatalf("copied %v, with the audit %+v (%v)", copied, audit, err)
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("the source was changed")
	}
	refused("already holds")
	mustWrite(t, target, fund(cause, bob, 1)) // its transfer needs a new number
}
