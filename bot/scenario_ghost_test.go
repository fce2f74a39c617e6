package bot

import (
	"bytes"
	"context"
	"net/http"
	"slices"
	"strings"
	"testing"

	"arbalest/bot/internal/playground"
)

func TestABattleThatDiscordNeverShowedCanBeFoundAndEnded(t *testing.T) {
	t.Parallel()
	r := startedRig(t)
	alice, owner := r.chat.As("alice", "casino"), r.chat.As("owner", "casino")
	const missingAccess = 50001
	r.onRequest.Store(new(func(request playground.Request) {
		if bytes.Contains(request.Body, []byte("Place your bets")) {
			r.chat.Inject(playground.Fault{Path: request.Path, Status: http.StatusForbidden, Code: missingAccess})
		}
	}))
	ctx, giveUp := context.WithCancel(t.Context())
	go func() {
		defer giveUp()
		_ = eventually(func() bool { return strings.Contains(r.log.String(), "cannot show a game in its channel") })
	}()
	_, _ = alice.Run(ctx, "/battle start")
	if seen, err := alice.Messages(); err != nil || slices.ContainsFunc(seen, func(m playground.Message) bool { return !m.Loading() }) {
		t.Fatalf("the battle was shown after all: %v %v", seen, err)
	}

	r.onRequest.Store(nil)
	wantText(t, mustRun(t, alice, "/battle start"), "battle is still on")
	wantText(t, mustRun(t, alice, "/battle show"), "Place your bets")
	wantText(t, mustRun(t, alice, "/battle bet draw 40"), "bets **40**")
	if _, err := owner.Press(t.Context(), mustRun(t, owner, "/admin end"), "End the battle"); err != nil {
		t.Fatal(err)
	}
	wantText(t, mustRun(t, alice, "/balance"), "You have **100** credits.")
	wantText(t, mustRun(t, alice, "/battle start"), "Place your bets")
	r.wantCleanAudit()
}
