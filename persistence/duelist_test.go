package persistence

import (
	"errors"
	"strings"
	"testing"
)

func TestAChannelHoldsOneBattleOfEitherKind(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		automaton, duel := newMatch(cause, "a", 1), newMatch(cause, "d", 1)
		automaton.Kind, duel.Kind = "battle", "duel"
		mustWrite(t, store, func(tx *Tx) error { return errors.Join(fund(cause, alice, 100)(tx), tx.AddMatch(automaton)) })
		if err := store.Write(t.Context(), home, func(tx *Tx) error { return tx.AddMatch(duel) }); !errors.Is(err, errConflict) {
			t.Errorf("a duel beside the automaton: %v", err)
		}
	})
}

func TestTheAuditFindsADuelWithOneStake(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustWrite(t, store, func(tx *Tx) error {
			m := newMatch(cause, "m", 1)
			return errors.Join(fund(cause, alice, 1000)(tx), tx.AddMatch(m), tx.SetDuelists(m, [2]Duelist{{User: alice}}),
				tx.Hold(cause, Stake{Match: m.ID, User: alice, Pick: "first", Amount: 500}))
		})
		if found := findings(t, store); !strings.Contains(found, "duel m has 1 stakes of 500 cents") {
			t.Errorf("the audit found:\n%s", found)
		}
	})
}
