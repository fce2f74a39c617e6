package persistence

import (
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"testing"

	"arbalest/games/credit"
	"arbalest/migrations"
	"arbalest/persistence/id"
)

func TestAMembersOwnRankIsTheirPlaceInTheList(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		wins := Board{Guild: home, Season: 1, Name: "wumpus"}
		mustWrite(t, store, func(tx *Tx) (err error) {
			for user, r := range map[id.User]Record{1: {5, 1, 0}, 2: {5, 3, 0}, 3: {9, 0, 0}, 4: {5, 1, 0}, 5: {0, 0, 0}, 6: {7, 0, 0}} {
				err = errors.Join(err, fund(cause, user, credit.Cents(r.Score))(tx), tx.SetRecord(wins, user, r))
			}
			return errors.Join(err, tx.HideAccount(home, 6), tx.SetRecord(Board{Guild: home, Season: 2, Name: "wumpus"}, 1, Record{Score: 99}))
		})
		for board, want := range map[Board][]id.User{wins: {3, 2, 1, 4}, {Guild: home, Name: WalletBoard}: {3, 1, 2, 4, 5}} {
			var order []id.User
			for _, listed := range mustRead(t, store, func(r *Reader) ([]Standing, error) { return r.Standings(board, 0, 10) }) {
				order = append(order, listed.User)
				if own := mustRead(t, store, func(r *Reader) (Standing, error) { return r.Standing(board, listed.User) }); own != listed {
					t.Errorf("%s lists %+v, but their own standing is %+v", board.Name, listed, own)
				}
			}
			if !slices.Equal(order, want) {
				t.Errorf("%s lists %v, want %v", board.Name, order, want)
			}
		}
	})
}

func TestAPlaceIsCountedOnlyAsFarAsAsked(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		// In the order of both boards. The third member has left.
		members := []struct {
			user            id.User
			score, tiebreak int64
		}{{25, 9, 0}, {21, 5, 2}, {20, 5, 1}, {22, 5, 1}, {23, 5, 1}, {24, 1, 0}}
		wins := Board{Guild: home, Season: 1, Name: "wumpus"}
		mustWrite(t, store, func(tx *Tx) (err error) {
			for _, m := range members {
				err = errors.Join(err, fund(cause, m.user, credit.Cents(m.score))(tx), tx.SetRecord(wins, m.user, Record{Score: m.score, Tiebreak: m.tiebreak}))
			}
			return errors.Join(err, tx.HideAccount(home, 20))
		})
		for _, board := range []Board{wins, {Guild: home, Name: WalletBoard}} {
			for lastRank, want := range map[int][]int{1: {1, 0, 0, 0, 0}, 3: {1, 2, 3, 0, 0}, 5: {1, 2, 3, 4, 5}} {
				var got []int
				for _, user := range []id.User{25, 21, 22, 23, 24} {
					got = append(got, mustRead(t, store, func(r *Reader) (Standing, error) { return r.StandingWithin(board, user, lastRank) }).Rank)
				}
				if !slices.Equal(got, want) {
					t.Errorf("%s within %d: ranks %v, want %v", board.Name, lastRank, got, want)
				}
			}
		}
	})
}

func TestARecordRanksOnlyWhileItsMemberIsShown(t *testing.T) {
	migration, err := fs.ReadFile(migrations.SQLite(), "00020_hidden_records.sql")
	if err != nil {
		t.Fatal(err)
	}
	backfill := regexp.MustCompile(`UPDATE records.*`).Find(migration)
	eachStore(t, func(t *testing.T, store *Store) {
		wins := Board{Guild: home, Season: 1, Name: "wumpus"}
		mustWrite(t, store, func(tx *Tx) error {
			return errors.Join(fund(cause, alice, 1)(tx), fund(cause, bob, 1)(tx), tx.RaiseScore(wins, alice, 5))
		})
		for _, step := range []struct {
			name   string
			change func(*Tx) error
			want   []id.User
		}{
			{"both leave", func(tx *Tx) error { return errors.Join(tx.HideAccount(home, alice), tx.HideAccount(home, bob)) }, nil},
			{"one wins while away", func(tx *Tx) error { return tx.SetRecord(wins, bob, Record{Score: 9}) }, nil},
			{"the other returns", func(tx *Tx) error { return tx.ShowAccount(home, alice, "") }, []id.User{alice}},
			{"an upgrade", func(tx *Tx) error {
				return errors.Join(tx.exec(`UPDATE records SET hidden = 0`), tx.exec(string(backfill)))
			}, []id.User{alice}},
			{"the winner returns", func(tx *Tx) error { return tx.ShowAccount(home, bob, "") }, []id.User{bob, alice}},
			{"a ban", func(tx *Tx) error { return errors.Join(tx.SetBanned(home, bob, true), tx.ShowAccount(home, bob, "")) }, []id.User{alice}},
			{"the ban is lifted", func(tx *Tx) error { return tx.SetBanned(home, bob, false) }, []id.User{bob, alice}},
		} {
			mustWrite(t, store, step.change)
			var listed []id.User
			for _, s := range mustRead(t, store, func(r *Reader) ([]Standing, error) { return r.Standings(wins, 0, 10) }) {
				listed = append(listed, s.User)
			}
			if !slices.Equal(listed, step.want) || findings(t, store) != "" {
				t.Errorf("after %q the board lists %v, want %v\n%s", step.name, listed, step.want, findings(t, store))
			}
		}
	})
}
