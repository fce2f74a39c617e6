package persistence

import (
	"errors"
	"strings"
	"testing"
)

func TestTheAuditFindsEachKindOfDamage(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustWrite(t, store, func(tx *Tx) error {
			m := newMatch(cause, "m", 1)
			err := errors.Join(fund(cause, alice, 10_000)(tx), tx.AddMatch(m), tx.AddMove(cause, &m, "{}"), tx.SaveMatch(&m),
				tx.Hold(cause, Stake{Match: m.ID, User: alice, Pick: "draw", Amount: 500}),
				tx.AddSeedPair(SeedPair{Guild: home, User: alice, Server: anySeed(), Next: anySeed()}))
			_, spinErr := tx.AddSpin(Spin{Cause: cause, Bet: 500, Payout: 110})
			return errors.Join(err, spinErr, tx.RaiseScore(Board{Guild: home, Season: 1, Name: "slots"}, alice, 110))
		})
		if found := findings(t, store); found != "" {
			t.Fatal(found)
		}
		undo := errors.New("undo")
		for damage, want := range map[string]string{
			`UPDATE accounts SET balance = balance + 1`:                    "but the ledger says",
			`UPDATE postings SET amount = amount - 1 WHERE book = 'house'`: "postings that sum to -1",
			`DELETE FROM postings WHERE transfer_id = 1`:                   "transfer 1 has 0 postings",
			`UPDATE postings SET balance = 7 WHERE book = 'wallet'`:        "notes a balance of 7",
			`UPDATE stakes SET amount = 400`:                               "open stakes come to 400",
			`UPDATE stakes SET settled = 1`:                                "is open but has settled",
			`UPDATE matches SET closing = 'idle'`:                          "is over but still holds",
			`UPDATE spins SET payout = 220`:                                "paid 220, but the wallet moved by -390",
			`UPDATE records SET hidden = 1`:                                "disagree on whether they are hidden",
			`DELETE FROM moves`:                                            "its log has 0 moves",
		} {
			var audit Audit
			err := store.Write(t.Context(), home, func(tx *Tx) (err error) {
				err = tx.exec(damage)
				if err == nil {
					audit, err = tx.Audit()
				}
				return errors.Join(err, undo)
			})
			if found := strings.Join(audit.Findings, "\n"); !strings.Contains(found, want) {
				t.Errorf("after %s (%v) the audit found:\n%s", damage, err, found)
			}
		}
	})
}

// PostgreSQL has no such check, because it always enforces references.
func TestTheAuditFindsABrokenReferenceInSQLite(t *testing.T) {
	store, _ := openStore(t)
	mustWrite(t, store, fund(cause, alice, 1))
	var audit Audit
	_ = store.Write(t.Context(), home, func(tx *Tx) (err error) {
		err = errors.Join(tx.exec(`PRAGMA defer_foreign_keys = ON`), tx.exec(`DELETE FROM transfers`))
		if err == nil {
			audit, err = tx.Audit()
		}
		return errors.Join(err, errors.New("undo"))
	})
	if found := strings.Join(audit.Findings, "\n"); !strings.Contains(found, "refers to a missing row of transfers") {
		t.Errorf("the audit found:\n%s", found)
	}
}
