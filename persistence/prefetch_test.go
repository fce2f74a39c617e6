package persistence

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"testing"

	"arbalest/persistence/dbtest"
	"arbalest/persistence/id"
)

var spinRows = Prefetch{Guild: true, Key: Key{home, "spin"}, Account: alice, Spin: true, Game: "slots"}

func TestAnActionSeesItsOwnChangesToWhatWasPrefetched(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		err := store.WriteWithPrefetch(t.Context(), home, spinRows, func(tx *Tx) error {
			err := errors.Join(
				tx.SetGuild(Guild{ID: home, Season: 7}), tx.Claim(home, "spin", cause.At), fund(cause, alice, 100)(tx),
				tx.AddSeedPair(SeedPair{Guild: home, User: alice, Generation: 1}), tx.SetGameSwitch(home, GameSwitch{Game: "slots"}),
			)
			for nonce := range int64(2) {
				err = errors.Join(err, errOf(tx.AddSpin(Spin{Cause: causeOf(alice), Generation: 1, Nonce: nonce, Bet: 10})))
			}
			guild, guildErr := tx.Guild(home)
			account, accountErr := tx.Account(home, alice)
			allowed, allowedErr := tx.GameAllowed(home, 0, 0, "slots")
			if again := tx.Claim(home, "spin", cause.At); guild.Season != 7 || account.Balance != 80 || allowed || !errors.Is(again, ErrRepeated) {
				t.Errorf("season %d, balance %d, allowed %v, and a second claim gives %v", guild.Season, account.Balance, allowed, again)
			}
			return errors.Join(err, guildErr, accountErr, allowedErr)
		})
		if err != nil || findings(t, store) != "" {
			t.Error(err, findings(t, store))
		}
	})
}

func causeOf(user id.User) Cause { return Cause{Guild: home, At: cause.At, Actor: user} }

func TestAPrefetchedSpinWaitsForPostgresOnlyBeforeAndAfter(t *testing.T) {
	t.Parallel()
	store := openAt(t, dbtest.Postgres(t))
	mustWrite(t, store, fund(cause, alice, 100))
	mustWrite(t, store, func(tx *Tx) error { return tx.AddSeedPair(SeedPair{Guild: home, User: alice, Generation: 1}) })
	err := store.WriteWithPrefetch(t.Context(), home, spinRows, func(tx *Tx) error {
		err := errors.Join(errOf(tx.Guild(home)), tx.Claim(home, "spin", cause.At), errOf(tx.GameAllowed(home, 0, 0, "slots")),
			errOf(tx.AddSpin(Spin{Cause: causeOf(alice), Generation: 1, Bet: 10})))
		// The key, the nonce, the transfer, the wallet, both postings and the spin.
		if unsent := len(tx.session.(*guildSession).batch.queued); unsent != 6 {
			t.Errorf("%d statements are unsent, so the spin made a round trip of its own", unsent)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

// PostgreSQL learns of such a failure only in the round trip that starts the next action.
func TestAStatementThatFailsLateUndoesOnlyItsOwnAction(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		duplicate := func(user id.User) func(*Tx) error {
			return func(tx *Tx) error { return errors.Join(fund(cause, user, 100)(tx), tx.OpenAccount(home, user, "")) }
		}
		jobs, release := batchOf(t, store, fund(cause, alice, 100), duplicate(20), fund(cause, bob, 100), duplicate(21))
		release()
		if jobs[0].err != nil || jobs[1].err == nil || jobs[2].err != nil || jobs[3].err == nil {
			t.Errorf("errors: %v, %v, %v, %v", jobs[0].err, jobs[1].err, jobs[2].err, jobs[3].err)
		}
		if got := members(t, store); got != 2 || findings(t, store) != "" {
			t.Errorf("%d accounts, want 2\n%s", got, findings(t, store))
		}
	})
}

func TestARowThatAnUndoneActionReadIsReadAgain(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		refused := errors.New("refused")
		var seen []string
		look := func(tx *Tx) error {
			guild, guildErr := tx.Guild(home)
			account, accountErr := tx.Account(home, alice)
			seen = append(seen, fmt.Sprintf("season %d, %d cents", guild.Season, account.Balance))
			return errors.Join(guildErr, accountErr)
		}
		changeThenRefuse := func(tx *Tx) error {
			gift := Transfer{Cause: cause, Reason: ForDaily, Postings: []Posting{House(-5), Wallet(alice, 5)}}
			return cmp.Or(tx.SetGuild(Guild{ID: home, Season: 7}), errOf(tx.Post(gift)), look(tx), refused)
		}
		_, release := batchOf(t, store, fund(cause, alice, 100), look, changeThenRefuse, look)
		release()
		if want := []string{"season 1, 100 cents", "season 7, 105 cents", "season 1, 100 cents"}; !slices.Equal(seen, want) {
			t.Errorf("the actions saw %q, want %q", seen, want)
		}
	})
}

func TestARepeatedPrefetchKeepsOnlyItsLastAnswer(t *testing.T) {
	t.Parallel()
	store := openAt(t, dbtest.Postgres(t))
	var row prefetchedRow
	for query, want := range map[string]int{`SELECT 1::bigint`: 1, `SELECT 2::bigint`: 2, `SELECT 3::bigint WHERE false`: 0} {
		rows, _ := store.postgres.pool.Query(t.Context(), query) // rows.Err has any error
		err := row.store(rows)
		rows.Close()
		if got, scanErr := column[int](row.scan); cmp.Or(err, rows.Err()) != nil || got != want || errors.Is(scanErr, ErrNotFound) != (want == 0) {
			t.Errorf("%s gave %d, %v", query, got, errors.Join(err, rows.Err(), scanErr))
		}
	}
}
