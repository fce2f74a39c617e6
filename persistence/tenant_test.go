package persistence

import (
	"math"
	"slices"
	"testing"

	"arbalest/persistence/dbtest"
	"arbalest/persistence/id"
)

func TestTenantsAreTheServersInARangeThatHaveAnyData(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		store, err := Open(t.Context(), url)
		if err != nil {
			t.Fatal(err)
		}
		defer store.Close()
		for _, guild := range []id.Guild{2, 5, 9} {
			mustWrite(t, store, fund(Cause{Guild: guild}, alice, 1))
			mustWrite(t, store, fund(Cause{Guild: guild}, bob, 1))
		}
		mustWrite(t, store, func(tx *Tx) error { return tx.SetGameSwitch(7, GameSwitch{Game: "slots"}) })

		for span, want := range map[[2]id.Guild][]id.Guild{{0, math.MaxInt64}: {2, 5, 7, 9}, {5, 5}: {5}, {7, 7}: {7}, {3, 4}: nil, {10, 10}: nil} {
			var got []id.Guild
			for _, tenant := range mustRead(t, store, func(r *Reader) ([]Tenant, error) { return r.Tenants(span[0], span[1]) }) {
				got = append(got, tenant.Guild)
			}
			if !slices.Equal(got, want) {
				t.Errorf("in %v: %v, want %v", span, got, want)
			}
		}
	})
}
