package persistence

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"arbalest/persistence/id"
)

// A table or column that a later migration adds fails here until someone has decided what becomes of it.
func TestEveryTableIsWipedAndEveryMemberColumnIsErasedAndExported(t *testing.T) {
	store, _ := openStore(t)
	columns := mustRead(t, store, func(r *Reader) ([]string, error) {
		return list(r, column[string], `SELECT t.name || ' ' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
			WHERE t.type = 'table' AND c.name IN ('guild_id', 'user_id', 'actor_id', 'starter_id')`)
	})
	if len(columns) < 30 {
		t.Fatalf("found only %v", columns)
	}
	erasure := append(slices.Concat(firstErasureStatements, slices.Concat(erasureSteps...)), anonymiseRecord, lastErasureStatement)
	for _, found := range columns {
		table, name, _ := strings.Cut(found, " ")
		if name == "guild_id" {
			if !slices.ContainsFunc(wipeSteps, func(w wipeStep) bool {
				return slices.ContainsFunc(w.tables, func(k keyedTable) bool { return k.name == table })
			}) {
				t.Errorf("a removed server's rows stay in %s", table)
			}
			continue
		}
		if !slices.ContainsFunc(erasure, func(step string) bool {
			return strings.HasPrefix(step, "UPDATE "+table+" SET "+name+" = ?3") || strings.HasPrefix(step, "DELETE FROM "+table+" ")
		}) {
			t.Errorf("an erased member stays in %s", found)
		}
		if !slices.ContainsFunc(memberExportQueries, func(part struct{ name, query string }) bool { return strings.Contains(part.query, " "+table+" ") }) {
			t.Errorf("a member's export leaves out %s", table)
		}
	}
}

func TestABatchOfAWipeTakesFewerMatchesIfTheyAreLong(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustWrite(t, store, func(tx *Tx) error {
			err := tx.OpenAccount(home, alice, "")
			for n := range 5 {
				m := newMatch(cause, id.Match(fmt.Sprint("hunt", n)), id.Channel(n))
				err = errors.Join(err, tx.AddMatch(m))
				for range 1000 {
					err = errors.Join(err, tx.AddMove(cause, &m, "{}"))
				}
				err = errors.Join(err, tx.SaveMatch(&m))
			}
			return errors.Join(err, tx.SetGuild(Guild{ID: home, Pause: BeingWiped}))
		})
		for _, want := range []int{3000, 1000, 0} {
			mustWrite(t, store, func(tx *Tx) error { return errOf(tx.WipeSome(home, 100)) })
			if left := mustRead(t, store, func(r *Reader) (int, error) { return column[int](r.row(`SELECT count(*) FROM moves`)) }); left != want {
				t.Fatalf("a batch left %d moves, want %d", left, want)
			}
		}
	})
}
