package bot

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"arbalest/bot/internal/playground"
	"arbalest/games/fair"
	"arbalest/games/slots"
)

func startedRig(t *testing.T, settings ...string) *rig {
	t.Helper()
	r := newRig(t)
	if err := r.start(append(r.environ(filepath.Join(t.TempDir(), "arbalest.db")), settings...)); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *rig) wantCleanAudit() {
	r.tb.Helper()
	if audit, err := r.audit(); err != nil || len(audit.Findings) > 0 {
		r.tb.Errorf("audit: %v %v", audit.Findings, err)
	}
}

// losingEntropy makes a member's first spin score nothing.
func losingEntropy(user string) io.Reader {
	for n := uint32(0); ; n++ {
		if seed, _ := fair.NewSeed(seeded(n)); slots.Spin(seed.Stream(user, 0)).Points() == 0 {
			return seeded(n)
		}
	}
}

func TestTwentyAllInSpinsAtOnceNeverOverdraw(t *testing.T) {
	t.Parallel()
	r := startedRig(t)
	r.entropy.set(losingEntropy(r.chat.UserID("alice")))
	var (
		players           sync.WaitGroup
		accepted, refused atomic.Int64
	)
	for range 20 {
		players.Go(func() {
			reply, err := r.chat.As("alice", "casino").Run(t.Context(), "/spin bet:100")
			switch said := reply.Message.Text(); {
			case err == nil && !reply.Message.Ephemeral() && strings.Contains(said, "100 − bet 100 + payout 0 = **0**"):
				accepted.Add(1)
			case err == nil && reply.Message.Ephemeral() && strings.Contains(said, "That takes 100, and you have 0."):
				refused.Add(1)
			default:
				t.Errorf("%v\n%s", err, said)
			}
		})
	}
	players.Wait()
	if accepted.Load() != 1 || refused.Load() != 19 {
		t.Errorf("%d accepted and %d refused, want 1 and 19", accepted.Load(), refused.Load())
	}
	r.wantCleanAudit()
}

func TestTwoHundredSpinsInTenSecondsEditALiveBoardFiveTimesAtMost(t *testing.T) {
	t.Parallel()
	r := startedRig(t, "ARBALEST_ECONOMY_STARTING_CREDITS=10000", "ARBALEST_SLOTS_PICTURE=none")
	watcher := r.chat.As("mod", "general")
	mustRun(t, watcher, "/leaderboard watch")

	// Spins leave on schedule whether or not earlier ones are answered.
	var players sync.WaitGroup
	began := time.Now()
	for i := range 200 {
		players.Add(1)
		time.AfterFunc(time.Duration(i)*50*time.Millisecond, func() {
			defer players.Done()
			if _, err := r.chat.As(spinners[i%len(spinners)], "casino").Run(t.Context(), "/spin bet:20"); err != nil {
				t.Error(err)
			}
		})
	}
	players.Wait()
	// A machine too slow to keep up stretches the ten seconds, and is allowed the same rate.
	allowed := max(5, int(time.Since(began)/(2*time.Second)))

	final := mustRun(t, r.chat.As("owner", "casino"), "/leaderboard show").Embeds[0].Description
	rows, _, _ := strings.Cut(final, "\n\n")
	var live playground.Message
	err := within(func(ctx context.Context) error {
		_, err := watcher.WaitFor(ctx, func(messages []playground.Message) bool {
			return slices.ContainsFunc(messages, func(m playground.Message) bool {
				live = m
				return len(m.Embeds) > 0 && m.Embeds[0].Description == rows
			})
		})
		return err
	})
	if err != nil || strings.Count(rows, "\n") != len(spinners)-1 {
		t.Fatalf("the live board never came to say:\n%s\n%v", rows, err)
	}
	if live.Edits > allowed {
		t.Errorf("%d edits, want at most %d", live.Edits, allowed)
	}
	if refusals := r.chat.Refusals(); len(refusals) > 0 {
		t.Errorf("the playground refused: %v", refusals)
	}
}
