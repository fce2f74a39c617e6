package persistence

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arbalest/games/credit"
	"arbalest/games/fair"
	"arbalest/persistence/dbtest"
	"arbalest/persistence/id"
)

const (
	home       id.Guild = 1
	alice, bob id.User  = 10, 11
)

var cause = Cause{Guild: home, At: time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC), Actor: alice, Source: "test"}

func openStore(tb testing.TB) (store *Store, path string) {
	tb.Helper()
	path = filepath.Join(tb.TempDir(), "odd name?#%41.db")
	return openAt(tb, path), path
}

func openAt(tb testing.TB, address string) *Store {
	tb.Helper()
	store, err := Open(tb.Context(), address)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = store.Close() })
	return store
}

// eachStore runs a test on both databases.
func eachStore(t *testing.T, test func(*testing.T, *Store)) {
	t.Helper()
	dbtest.Each(t, func(t *testing.T, url string) { test(t, openAt(t, url)) })
}

// failer is a test or a property.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustWrite(t failer, store *Store, action func(*Tx) error) {
	t.Helper()
	if err := store.Write(context.Background(), home, action); err != nil {
		t.Fatalf("write: %v", err)
	}
}

func mustRead[Result any](t failer, store *Store, look func(*Reader) (Result, error)) (result Result) {
	t.Helper()
	err := store.Read(context.Background(), func(r *Reader) (err error) {
		result, err = look(r)
		return err
	})
	if err != nil {
		t.Fatalf("read: %v", err)
	}
	return result
}

func accountOf(t failer, store *Store, guild id.Guild, user id.User) Account {
	t.Helper()
	return mustRead(t, store, func(r *Reader) (Account, error) { return r.Account(guild, user) })
}

func findings(t failer, store *Store) string {
	t.Helper()
	return strings.Join(mustRead(t, store, (*Reader).Audit).Findings, "\n")
}

func fund(c Cause, user id.User, amount credit.Cents) func(*Tx) error {
	return func(tx *Tx) error {
		if err := tx.OpenAccount(c.Guild, user, "member "+user.String()); err != nil {
			return err
		}
		_, err := tx.Post(Transfer{Cause: c, Reason: ForWelcome, Postings: []Posting{House(-amount), Wallet(user, amount)}})
		return err
	}
}

func newMatch(c Cause, name id.Match, channel id.Channel) Match {
	return Match{
		ID: name, Guild: c.Guild, Channel: channel, Kind: "battle", Starter: c.Actor, Season: 1, Rules: 1, Settings: "{}", Seed: anySeed(),
		Started: c.At, Moved: c.At, Due: c.At.Add(time.Minute),
	}
}

func anySeed() fair.Seed {
	seed, _ := fair.ParseSeed(strings.Repeat("ab", fair.SeedSize))
	return seed
}
