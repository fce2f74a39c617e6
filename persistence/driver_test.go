package persistence

import (
	"errors"
	"testing"
)

// Each driver ignores an option that it does not know, so only this shows that the readers' options took effect.
func TestAReaderWaitsForALockAndCannotWrite(t *testing.T) {
	store, _ := openStore(t)
	if wait := mustRead(t, store, func(r *Reader) (int, error) { return column[int](r.row(`PRAGMA busy_timeout`)) }); wait != 5000 {
		t.Errorf("a reader waits for %d ms", wait)
	}
	const codeReadOnly = 8
	if err := store.Read(t.Context(), func(r *Reader) error { return r.exec(`DELETE FROM accounts`) }); primaryCodeOf(err) != codeReadOnly {
		t.Errorf("a reader's write gave %v", err)
	}
}

func TestTheDriversErrorsKeepTheirCodes(t *testing.T) {
	store, path := openStore(t)
	const codeConstraintUnique = 19 | 8<<8
	err := store.Write(t.Context(), home, func(tx *Tx) error {
		return errors.Join(tx.exec(`CREATE TABLE t (n UNIQUE)`), tx.exec(`INSERT INTO t VALUES (1), (1)`))
	})
	if extendedCodeOf(err) != codeConstraintUnique {
		t.Errorf("the code of %v is %d", err, extendedCodeOf(err))
	}

	other, err := openSQLitePool(path, "_busy_timeout=0", 1)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	mustWrite(t, store, func(*Tx) error {
		if _, err := other.Exec(`BEGIN IMMEDIATE`); !errors.Is(classifySQLiteError(err), ErrUnavailable) {
			t.Errorf("a second writer got %v", err)
		}
		return nil
	})
}

func TestAStatementThatLacksAnArgumentIsRefused(t *testing.T) {
	store, _ := openStore(t)
	mustWrite(t, store, fund(cause, alice, 1))
	const rename = `UPDATE accounts SET name = coalesce(?2, 'nobody') WHERE user_id = ?1`
	mustWrite(t, store, func(tx *Tx) error { return tx.exec(rename, alice, "Alice", "an argument too many") })
	if err := store.Write(t.Context(), home, func(tx *Tx) error { return tx.exec(rename, alice) }); err == nil {
		t.Errorf("the statement ran, and left the name %q", accountOf(t, store, home, alice).Name)
	}
}
