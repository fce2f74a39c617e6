package bot

import (
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"arbalest/bot/internal/playground"
)

func TestALiveBoardMergesTwoHundredSpinsAndOutlivesARestart(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	settings := append(r.environ(filepath.Join(t.TempDir(), "arbalest.db")), "ARBALEST_ECONOMY_STARTING_CREDITS=10000", "ARBALEST_SLOTS_PICTURE=none")
	if err := r.start(settings); err != nil {
		t.Fatal(err)
	}
	mustRun(t, r.chat.As("mod", "general"), "/leaderboard watch")
	const retryAfter = 2 * time.Second
	r.chat.Inject(playground.Fault{Method: http.MethodPatch, Path: "/channels/*/messages/*", Status: http.StatusTooManyRequests, RetryAfter: retryAfter})
	edits := make(chan time.Time, 200)
	r.onRequest.Store(new(func(request playground.Request) {
		if request.Method == http.MethodPatch && strings.HasPrefix(request.Path, "/channels/") {
			edits <- time.Now()
		}
	}))

	took := r.spinSteadily(200, 10*time.Second)
	live := r.awaitLiveBoard()
	// A machine too slow to keep up stretches the ten seconds, and is allowed the same rate.
	if allowed := max(5, int(took/(2*time.Second))); live.Edits > allowed {
		t.Errorf("%d edits, want at most %d", live.Edits, allowed)
	}
	// No stall can shorten this wait.
	if refused, next := <-edits, <-edits; next.Sub(refused) < retryAfter {
		t.Errorf("a 429 was followed by an edit after %v", next.Sub(refused))
	}

	r.stop()
	if err := r.start(settings); err != nil {
		t.Fatal(err)
	}
	mustRun(t, r.chat.As("alice", "casino"), "/give @bob 500")
	if again := r.awaitLiveBoard(); again.ID != live.ID || again.Edits <= live.Edits {
		t.Errorf("after a restart the board is message %s with %d edits, and was %s with %d", again.ID, again.Edits, live.ID, live.Edits)
	}
	if shown, err := r.chat.As("alice", "general").Messages(); err != nil || len(shown) != 1 {
		t.Errorf("the channel has %d messages (%v)", len(shown), err)
	}
	if refusals := r.chat.Refusals(); len(refusals) > 0 {
		t.Errorf("the playground refused: %v", refusals)
	}
}

// spinSteadily sends spins on schedule, whether or not earlier ones are answered.
func (r *rig) spinSteadily(count int, over time.Duration) (took time.Duration) {
	var players sync.WaitGroup
	began := time.Now()
	for i := range count {
		players.Add(1)
		time.AfterFunc(over*time.Duration(i)/time.Duration(count), func() {
			defer players.Done()
			if _, err := r.chat.As(spinners[i%len(spinners)], "casino").Run(r.tb.Context(), "/spin bet:20"); err != nil {
				r.tb.Error(err)
			}
		})
	}
	players.Wait()
	return time.Since(began)
}

// awaitLiveBoard waits for it to say what a fresh board does.
func (r *rig) awaitLiveBoard() playground.Message {
	r.tb.Helper()
	fresh := mustRun(r.tb, r.chat.As("owner", "casino"), "/leaderboard show").Embeds[0].Description
	rows, _, _ := strings.Cut(fresh, "\n\n")
	if strings.Count(rows, "\n") != len(spinners)-1 {
		r.tb.Fatalf("not everyone is on the board:\n%s", rows)
	}
	return awaitMessage(r.tb, r.chat.As("mod", "general"), func(m playground.Message) bool {
		return len(m.Embeds) > 0 && m.Embeds[0].Description == rows
	})
}
