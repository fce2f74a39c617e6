package bot

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"arbalest/bot/internal/playground"
	"arbalest/bot/internal/text"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

var kills = flag.Int("kills", 3, "how often the crash test kills the bot")

var spinners = []string{"alice", "bob", "carol", "zoran", "mallory", "mod"}

// crashes is a real process under load, and every spin that its players were shown.
type crashes struct {
	*rig
	database string
	settings []string
	shown    atomic.Int64

	mu       sync.Mutex
	balances map[string]string // after each spin, by "user nonce"
}

func newCrashes(t *testing.T) *crashes {
	t.Helper()
	c := &crashes{rig: newRig(t), database: filepath.Join(t.TempDir(), "arbalest.db"), balances: map[string]string{}}
	c.settings = append(c.environ(c.database),
		"ARBALEST_LIMITS_ACTIONS_PER_MINUTE=0", "ARBALEST_ECONOMY_STARTING_CREDITS=1000000", "ARBALEST_SLOTS_PICTURE=none")
	return c
}

func TestKillingTheBotLosesNoCreditAndNoGame(t *testing.T) {
	t.Parallel()
	c := newCrashes(t)
	hunter := c.chat.As("owner", "cave")
	var hunt, battle playground.Message
	chance := rand.New(rand.NewPCG(1, 1))
	for round := range *kills {
		p := c.serve(t)
		if round == 0 {
			hunt, battle = mustRun(t, hunter, "/wumpus start"), mustRun(t, hunter, "/battle start")
			mustRun(t, hunter, "/battle bet draw 40")
		}
		c.interrupt(t, 20+chance.Int64N(60), p.kill)
		wantExit(t, c.settings, "audit", exitDone, "Stakes held: 1")
	}
	c.checkLedger(t)

	c.serve(t)
	for label, m := range map[string]playground.Message{"Run to the end": battle, hunt.Components()[0].Label: hunt} {
		if reply, err := hunter.Press(t.Context(), m, label); err != nil || reply.Outcome != playground.Updated {
			t.Errorf("%s, pressed after the crashes: %v %v\n%s", label, reply.Outcome, err, reply.Message.Text())
		}
	}
	wantExit(t, c.settings, "audit", exitDone, "Stakes held: 0")
}

func TestSIGTERMAnswersEverySpinThatItSettled(t *testing.T) {
	t.Parallel()
	c := newCrashes(t)
	p := c.serve(t)
	c.interrupt(t, 50, func() {
		if err := p.Process.Signal(syscall.SIGTERM); err != nil {
			t.Skip("this platform has no SIGTERM:", err)
		}
		if err := p.Wait(); err != nil {
			t.Errorf("the bot ended with: %v", err)
		}
	})
	messages, err := c.chat.As("alice", "casino").Messages()
	if settled := c.checkLedger(t); err != nil || settled != len(messages) && len(messages) < 1000 {
		t.Errorf("%d spins were settled, and %d answered (%v)", settled, len(messages), err)
	}
}

func mustRun(tb testing.TB, seat playground.Seat, line string) playground.Message {
	tb.Helper()
	reply, err := seat.Run(tb.Context(), line)
	if err != nil || reply.Outcome != playground.Posted {
		tb.Fatalf("%s: %v %v", line, reply.Outcome, err)
	}
	return reply.Message
}

func (c *crashes) serve(t *testing.T) *process {
	t.Helper()
	p := startProcess(t, c.settings, "serve")
	if err := within(c.chat.WaitReady); err != nil {
		t.Fatal(err)
	}
	return p
}

// interrupt has everyone spin, and ends the process once they have seen so many more results.
func (c *crashes) interrupt(t *testing.T, after int64, end func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	var players sync.WaitGroup
	defer players.Wait()
	defer cancel()
	goal := c.shown.Load() + after
	for _, handle := range spinners {
		players.Go(func() { c.spinUntilGone(ctx, t, handle) })
	}
	if err := eventually(func() bool { return c.shown.Load() >= goal }); err != nil {
		t.Fatal(err)
	}
	end()
	if err := within(c.chat.WaitOffline); err != nil {
		t.Fatal(err)
	}
}

var spinResult = regexp.MustCompile(`= \*\*([\d,.]+)\*\*\n-# Nonce (\d+) `)

func (c *crashes) spinUntilGone(ctx context.Context, t *testing.T, handle string) {
	t.Helper()
	for {
		reply, err := c.chat.As(handle, "casino").Run(ctx, "/spin")
		if err != nil || reply.Outcome != playground.Posted {
			return
		}
		result := spinResult.FindStringSubmatch(reply.Message.Text())
		if result == nil {
			t.Errorf("not a spin:\n%s", reply.Message.Text())
			return
		}
		key := c.chat.UserID(handle) + " " + result[2]
		c.mu.Lock()
		if _, twice := c.balances[key]; twice {
			t.Errorf("spin %s was shown twice", key)
		}
		c.balances[key] = result[1]
		c.mu.Unlock()
		c.shown.Add(1)
	}
}

// checkLedger returns how many spins it holds.
func (c *crashes) checkLedger(t *testing.T) int {
	t.Helper()
	store, err := persistence.OpenReadOnly(t.Context(), c.database)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	guild, _ := id.Parse[id.Guild](c.chat.GuildID("casino"))
	stored := map[string]string{}
	for _, handle := range spinners {
		user, _ := id.Parse[id.User](c.chat.UserID(handle))
		var entries []persistence.Entry
		err := store.Read(t.Context(), func(r *persistence.Reader) (err error) {
			entries, err = r.History(guild, user, 0, 1<<30)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range entries {
			key := fmt.Sprint(user, " ", e.Nonce)
			if _, twice := stored[key]; twice && e.Reason == persistence.ForSpin {
				t.Errorf("spin %s is in the ledger twice", key)
			} else if e.Reason == persistence.ForSpin {
				stored[key] = text.English().Credits(e.Balance)
			}
		}
	}
	for key, balance := range c.balances {
		if stored[key] != balance {
			t.Errorf("spin %s showed a balance of %s, and the ledger has %q", key, balance, stored[key])
		}
	}
	return len(stored)
}
