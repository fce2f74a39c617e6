package persistence

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"arbalest/games/credit"
	"arbalest/persistence/id"
)

func TestPostRefusesWhatWouldBreakTheBooks(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustWrite(t, store, fund(cause, alice, 100))
		mustWrite(t, store, fund(cause, bob, credit.Max))
		for name, c := range map[string]struct {
			postings []Posting
			want     error
		}{
			"unbalanced":   {[]Posting{House(-1), Wallet(alice, 2)}, errUnbalanced},
			"one-sided":    {[]Posting{Wallet(alice, 0)}, errUnbalanced},
			"overdrawn":    {[]Posting{House(101), Wallet(alice, -101)}, errOutOfRange},
			"past the cap": {[]Posting{Wallet(alice, -1), Wallet(bob, 1)}, errOutOfRange},
			"no account":   {[]Posting{Wallet(alice, -1), Wallet(99, 1)}, errOutOfRange},
			"wraps round":  {[]Posting{House(math.MaxInt64), House(math.MaxInt64), Wallet(alice, 2)}, errOutOfRange},
		} {
			err := store.Write(t.Context(), home, func(tx *Tx) error {
				_, err := tx.Post(Transfer{Cause: cause, Reason: ForGift, Postings: c.postings})
				return err
			})
			if !errors.Is(err, c.want) {
				t.Errorf("%s: %v, want %v", name, err, c.want)
			}
		}
		if got := accountOf(t, store, home, alice).Balance; got != 100 || findings(t, store) != "" {
			t.Errorf("balance %v\n%s", got, findings(t, store))
		}
	})
}

// books is the ledger as plain arithmetic.
type books struct {
	store          *Store
	cause          Cause
	wallet, staked [3]credit.Cents // by user, from 1
	match          Match
	matches        int
}

var amounts = rapid.Map(
	rapid.OneOf(rapid.Int64Range(1, 1000), rapid.Int64Range(int64(credit.Max)-1000, int64(credit.Max))),
	func(n int64) credit.Cents { return credit.Cents(n) })

func TestTheLedgerAgreesWithPlainArithmetic(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1") // runs repeat unless -rapid.seed picks other cases
	}
	eachStore(t, func(t *testing.T, store *Store) {
		c := cause
		rapid.Check(t, func(t *rapid.T) {
			c.Guild, c.Actor = c.Guild+1, 1
			b := &books{store: store, cause: c}
			for i := range b.wallet {
				b.wallet[i] = amounts.Draw(t, "start")
				b.try(t, true, fund(c, id.User(i+1), b.wallet[i]))
			}
			b.open(t)
			t.Repeat(map[string]func(*rapid.T){"give": b.give, "stake": b.stake, "settle": b.settle, "": b.compare})
		})
		if found := findings(t, store); found != "" {
			t.Error(found)
		}
	})
}

func (b *books) try(t *rapid.T, allowed bool, action func(*Tx) error) bool {
	if err := b.store.Write(context.Background(), b.cause.Guild, action); allowed && err != nil || !allowed && !errors.Is(err, errOutOfRange) {
		t.Fatalf("allowed: %v, but the write gave: %v", allowed, err)
	}
	return allowed
}

func (b *books) give(t *rapid.T) {
	from, amount := rapid.IntRange(0, 2).Draw(t, "from"), amounts.Draw(t, "amount")
	to := (from + 1) % 3
	if b.try(t, amount <= b.wallet[from] && b.wallet[to]+b.staked[to]+amount <= credit.Max, func(tx *Tx) error {
		_, err := tx.Post(Transfer{Cause: b.cause, Reason: ForGift, Postings: []Posting{Wallet(id.User(to+1), amount), Wallet(id.User(from+1), -amount)}})
		return err
	}) {
		b.wallet[from], b.wallet[to] = b.wallet[from]-amount, b.wallet[to]+amount
	}
}

func (b *books) stake(t *rapid.T) {
	who, amount := rapid.IntRange(0, 2).Draw(t, "who"), amounts.Draw(t, "amount")
	if b.try(t, amount <= b.wallet[who], func(tx *Tx) error {
		return tx.Hold(b.cause, Stake{Match: b.match.ID, User: id.User(who + 1), Pick: "draw", Amount: amount})
	}) {
		b.wallet[who], b.staked[who] = b.wallet[who]-amount, b.staked[who]+amount
	}
}

// settle pays each stake nothing, its refund, or all that fits, and then tries to pay it again.
func (b *books) settle(t *rapid.T) {
	for _, stake := range mustRead(t, b.store, func(r *Reader) ([]Stake, error) { return r.Stakes(b.match.ID) }) {
		who := stake.User - 1
		stake.Paid = rapid.SampledFrom([]credit.Cents{0, b.staked[who], credit.Max - b.wallet[who]}).Draw(t, "paid")
		pay := func(tx *Tx) error { return tx.Settle(b.cause, stake, ForWinnings) }
		b.try(t, true, pay)
		if err := b.store.Write(context.Background(), b.cause.Guild, pay); !errors.Is(err, errConflict) {
			t.Fatalf("settling twice: %v", err)
		}
		b.wallet[who], b.staked[who] = b.wallet[who]+stake.Paid, 0
	}
	b.match.Closing = "finished"
	b.try(t, true, func(tx *Tx) error { return tx.SaveMatch(&b.match) })
	b.open(t)
}

func (b *books) open(t *rapid.T) {
	b.matches++
	b.match = newMatch(b.cause, id.Match(fmt.Sprint(b.cause.Guild, "-", b.matches)), 1)
	b.try(t, true, func(tx *Tx) error { return tx.AddMatch(b.match) })
}

func (b *books) compare(t *rapid.T) {
	for i := range b.wallet {
		if got := accountOf(t, b.store, b.cause.Guild, id.User(i+1)); got.Balance != b.wallet[i] || got.Held != b.staked[i] {
			t.Fatalf("member %d has %v and %v held, want %v and %v", i+1, got.Balance, got.Held, b.wallet[i], b.staked[i])
		}
	}
}
