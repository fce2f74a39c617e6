package persistence

import (
	"errors"
	"testing"

	"arbalest/games/credit"
	"arbalest/persistence/id"
)

// balanceSeen is what an action, rather than a reader, takes a member's balance to be.
func balanceSeen(t *testing.T, store *Store, user id.User) (balance credit.Cents) {
	t.Helper()
	mustWrite(t, store, func(tx *Tx) error {
		account, err := tx.Account(home, user)
		balance = account.Balance
		return err
	})
	return balance
}

func TestAnActionSeesWhatAnotherProgramHasChangedInTheFile(t *testing.T) {
	store, path := openStore(t)
	mustWrite(t, store, fund(cause, alice, 100))
	if got := balanceSeen(t, store, alice); got != 100 || len(store.writer.cache["accounts"]) != 1 {
		t.Fatalf("an action sees %d cents, and the writer keeps %v", got, store.writer.cache)
	}
	other, err := openSQLitePool(path, "", 1)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	if _, err := other.Exec(`UPDATE accounts SET balance = 7`); err != nil {
		t.Fatal(err)
	}
	if got := balanceSeen(t, store, alice); got != 7 {
		t.Errorf("an action sees %d cents, want 7", got)
	}
}

func TestAChangeThatWasNotCommittedIsNotRemembered(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustWrite(t, store, fund(cause, alice, 100))
		for name, action := range map[string]func(*Tx) error{
			"a refusal": func(tx *Tx) error { return errors.Join(addCent(tx, home), ErrUsedUp) },
			"a failed commit": func(tx *Tx) error {
				orphan := `INSERT INTO postings (transfer_id, line, guild_id, book, amount) VALUES (999, 0, 1, 'house', 0)`
				return errors.Join(tx.exec(tx.dialect.deferForeignKeys), tx.exec(orphan), addCent(tx, home))
			},
		} {
			if err := store.Write(t.Context(), home, action); err == nil {
				t.Errorf("%s was committed", name)
			}
			if got := balanceSeen(t, store, alice); got != 100 {
				t.Errorf("after %s an action sees %d cents, want 100", name, got)
			}
		}
	})
}

func TestTheCacheIsBounded(t *testing.T) {
	r := &Reader{cache: rowCache{}}
	for key := range 3 * mostCachedRows {
		row, _ := cached(r, "table", key, func() (int, error) { return key, nil })
		if size := len(r.cache["table"]); row != key || size == 0 || size > mostCachedRows {
			t.Fatalf("look-up %d gave %d, with %d rows kept", key, row, size)
		}
	}
}
