package bot

import (
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"arbalest/bot/internal/playground"
)

// runTogether runs its cases together, however few cores there are, as they mostly wait out the bot's real timeouts.
func runTogether[Case any](t *testing.T, cases map[string]Case, test func(*testing.T, Case)) {
	t.Helper()
	var all sync.WaitGroup
	for name, c := range cases {
		all.Go(func() { t.Run(name, func(t *testing.T) { test(t, c) }) })
	}
	all.Wait()
}

func (r *rig) waitFor(what string, holds func() bool) {
	r.tb.Helper()
	if err := eventually(holds); err != nil {
		r.tb.Fatalf("waiting for %s: %v", what, err)
	}
}

// wantGift checks that a gift is answered, and made exactly once.
func (r *rig) wantGift() {
	r.tb.Helper()
	alice := r.chat.As("alice", "casino")
	if said := mustRun(r.tb, alice, "/give @bob 30").Text(); !strings.Contains(said, "gives **30**") {
		r.tb.Errorf("the gift: %s", said)
	}
	if said := mustRun(r.tb, alice, "/balance").Text(); !strings.Contains(said, "**70**") {
		r.tb.Errorf("after one gift: %s", said)
	}
	r.wantCleanAudit()
}

// gatewayTrouble is what happens before the bot starts and once it runs, and how many identifies that may cost.
type gatewayTrouble struct {
	opening    []playground.GatewayFault
	later      func(*playground.Server)
	identifies int
}

func TestTheBotOutlivesAFaultyGateway(t *testing.T) {
	t.Parallel()
	type faults = []playground.GatewayFault
	runTogether(t, map[string]gatewayTrouble{
		"no hello":             {opening: faults{playground.NoHello}, identifies: 1},
		"no ready":             {opening: faults{playground.NoReady}, identifies: 2},
		"ack for ready":        {opening: faults{playground.AckForReady}, identifies: 1},
		"reconnect for ready":  {opening: faults{playground.ReconnectForReady}, identifies: 2},
		"503, then a bad beat": {opening: faults{playground.NoUpgrade, playground.ZeroInterval}, identifies: 1},
		"invalid sessions":     {opening: faults{playground.InvalidForReady, playground.InvalidForReady}, identifies: 3},
		// In these the gift is sent while the bot is away, so only a replay can bring it.
		"cut":       {later: (*playground.Server).CutGateway, identifies: 1},
		"reconnect": {later: (*playground.Server).AskToReconnect, identifies: 1},
		"half dead": {later: (*playground.Server).MuteGateway, identifies: 1},
	}, func(t *testing.T, trouble gatewayTrouble) {
		t.Helper()
		r := newRig(t)
		r.chat.SetHeartbeatInterval(time.Second)
		r.chat.InjectGateway(trouble.opening...)
		if err := r.start(r.environ(filepath.Join(t.TempDir(), "arbalest.db"))); err != nil {
			t.Fatal(err)
		}
		if trouble.later != nil {
			trouble.later(r.chat)
		}
		r.wantGift()
		if got := r.chat.Traffic(); got.Identifies != trouble.identifies || got.StrayResumes > 0 || trouble.later != nil && got.Resumes == 0 {
			t.Errorf("%+v, want %d identifies", got, trouble.identifies)
		}
	})
}

func TestAFatalCloseCodeStopsTheBotWithItsCure(t *testing.T) {
	t.Parallel()
	for code, want := range map[playground.GatewayFault]struct {
		status int
		cure   string
	}{4004: {exitUsage, "rejected the token"}, 4014: {exitFailed, "Developer Portal"}} {
		r := newRig(t)
		r.chat.InjectGateway(code)
		wantExit(t, r.environ(filepath.Join(t.TempDir(), "arbalest.db")), "serve", want.status, want.cure)
		if got := r.chat.Traffic(); got.Connections != 1 {
			t.Errorf("code %d: %+v", code, got)
		}
	}
	r := newRig(t)
	r.chat.RequireShards(2)
	environ := append(r.environ(filepath.Join(t.TempDir(), "arbalest.db")), "ARBALEST_DISCORD_SHARD_COUNT=1")
	wantExit(t, environ, "serve", exitFailed, "raise discord.shard_count")
}

// A new process knows of the crashes before it only from Discord's count.
func TestAfterACrashLoopTheBotWaitsInsteadOfIdentifying(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.chat.SetIdentifies(200, 23*time.Hour)
	p := startProcess(t, r.environ(filepath.Join(t.TempDir(), "arbalest.db")), "serve")
	r.waitFor("the warning", func() bool { return strings.Contains(p.stdout.String()+p.stderr.String(), "too often today") })
	if got := r.chat.Traffic(); got.Connections > 0 {
		t.Errorf("%+v", got)
	}
}
