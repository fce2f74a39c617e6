package host_test

import (
	"context"
	"crypto/rand"
	"log/slog"
	"slices"
	"testing"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play"
	"arbalest/bot/internal/view"
	"arbalest/games/credit"
	"arbalest/games/slots"
	"arbalest/persistence"
	"arbalest/persistence/dbtest"
	"arbalest/persistence/id"
)

const large, small id.Guild = 1, 2

// crowd is a host whose large server has so many members, the nth with n credits.
type crowd struct {
	*host.Host
	tb    testing.TB
	store *persistence.Store
	ahead time.Duration
}

// eachCrowd runs a test on both databases.
func eachCrowd(t *testing.T, members int, test func(*testing.T, *crowd)) {
	t.Helper()
	dbtest.Each(t, func(t *testing.T, url string) { test(t, crowdAt(t, url, members)) })
}

func newCrowd(tb testing.TB, members int) *crowd {
	tb.Helper()
	return crowdAt(tb, dbtest.SQLite(tb), members)
}

func crowdAt(tb testing.TB, url string, members int) *crowd {
	tb.Helper()
	store, err := persistence.Open(tb.Context(), url)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = store.Close() })
	c := &crowd{tb: tb, store: store}
	defaults := host.Settings{StartingCredits: 1_000_000 * credit.One, MaxBet: credit.One, SlotRate: slots.DefaultRate}
	c.Host = host.New(host.Options{
		Store: store, Games: play.All.Host(), Defaults: defaults,
		Now: func() time.Time { return time.Now().Add(c.ahead) }, Entropy: rand.Reader, Log: slog.Default(),
	})
	var wallets []view.Wallet
	for n := 1; n <= members; n++ {
		wallets = append(wallets, view.Wallet{Member: view.Member{ID: id.User(n)}, Balance: credit.Cents(n) * credit.One})
	}
	if _, err := c.Import(tb.Context(), importOf(wallets...)); err != nil {
		tb.Fatal(err)
	}
	return c
}

func importOf(wallets ...view.Wallet) host.Import {
	return host.Import{Guild: large, Wallets: slices.Values(wallets), Progress: func(int) {}}
}

func memberIn(guild id.Guild) host.Actor {
	return host.Actor{Guild: guild, Channel: 1, Member: view.Member{ID: 1}}
}

func (c *crowd) must(err error) {
	c.tb.Helper()
	if err != nil {
		c.tb.Fatal(err)
	}
}

func (c *crowd) audit() persistence.Audit {
	c.tb.Helper()
	audit, err := host.Read(context.Background(), c.Host, (*persistence.Reader).Audit)
	if c.must(err); len(audit.Findings) > 0 {
		c.tb.Fatal(audit.Findings)
	}
	return audit
}
