package persistence

import (
	"errors"
	"testing"
	"time"

	"arbalest/games/credit"
)

func TestMovementsUnderAFastClockCountOnTheDayThatItWasMended(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		day := func(n int) time.Time { return cause.At.AddDate(0, 0, n) }
		mustWrite(t, store, func(tx *Tx) error { return tx.OpenAccount(home, alice, "") })
		// On day 1 the clock is a month fast for a while. Each later day changes where a binary search would look.
		want := map[int]credit.Cents{}
		for _, spell := range []struct{ day, shown, transfers int }{
			{0, 0, 3}, {1, 31, 9}, {1, 1, 1}, {2, 2, 2}, {3, 3, 5}, {30, 30, 4}, {31, 31, 1}, {32, 32, 7},
		} {
			mustWrite(t, store, func(tx *Tx) (err error) {
				for range spell.transfers {
					c := Cause{Guild: home, At: day(spell.shown)}
					err = errors.Join(err, errOf(tx.Post(Transfer{Cause: c, Reason: ForDaily, Postings: []Posting{House(-1), Wallet(alice, 1)}})))
				}
				return err
			})
			want[spell.day] += credit.Cents(spell.transfers)
			if spell.day != spell.shown {
				continue
			}
			for n := range 33 {
				got := mustRead(t, store, func(r *Reader) (sum credit.Cents, err error) {
					err = r.EachMovement(home, day(n), day(n+1), 100, func(m Movement) { sum += m.Amount })
					return sum, err
				})
				if got != want[n] {
					t.Errorf("on day %d, day %d has %d cents, want %d", spell.day, n, got, want[n])
				}
			}
		}
	})
}
