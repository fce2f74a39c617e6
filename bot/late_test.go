package bot

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"arbalest/bot/internal/playground"
)

func TestAnInteractionThatExpiredOnItsWaySpendsNothing(t *testing.T) {
	t.Parallel()
	r := startedRig(t)
	alice := r.chat.As("alice", "casino")
	r.lag.Store(int64(5 * time.Second))

	r.chat.Inject(playground.Fault{Path: "/interactions/*/*/callback", Status: http.StatusNotFound, Code: 10062, Times: 2})
	ctx, giveUp := context.WithCancel(t.Context())
	go func() {
		defer giveUp()
		_ = eventually(func() bool { return strings.Contains(r.log.String(), "cannot answer an interaction") })
	}()
	if reply, _ := alice.Run(ctx, "/give @bob 30"); reply.Outcome == playground.Posted {
		t.Fatalf("an expired interaction was answered:\n%s", reply.Message.Text())
	}

	// One that only seems late, because this machine's clock is fast, still works.
	if reply, err := alice.Run(t.Context(), "/give @bob 30"); err != nil || !reply.Deferred || !strings.Contains(reply.Message.Text(), "gives **30**") {
		t.Fatalf("deferred: %v, %v\n%s", reply.Deferred, err, reply.Message.Text())
	}
	if said := mustRun(t, alice, "/balance").Text(); !strings.Contains(said, "**70**") {
		t.Errorf("after one gift: %s", said)
	}
}
