package playground_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/playground"
)

// These tests, and those in discordgo_rest_test.go, show each fault striking a plain
// discordgo session. So the playground is known to provoke what the bot must survive.

func (r *rig) eventually(what string, holds func() bool) {
	r.t.Helper()
	for !holds() {
		select {
		case <-time.After(5 * time.Millisecond):
		case <-r.ctx.Done():
			r.t.Fatalf("never saw %s", what)
		}
	}
}

// goroutinesIn counts those whose stack has all of these functions.
func goroutinesIn(functions ...string) (count int) {
	dump := make([]byte, 4<<20)
	for stack := range strings.SplitSeq(string(dump[:runtime.Stack(dump, true)]), "\n\n") {
		all := true
		for _, function := range functions {
			all = all && strings.Contains(stack, function+"(")
		}
		if all {
			count++
		}
	}
	return count
}

func panics(do func()) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	do()
	return false
}

func TestDiscordgoDeadlocksInOpen(t *testing.T) {
	deadlocked := func() int { return goroutinesIn("(*Session).Open", "(*Session).onEvent", "(*RWMutex).Lock") }
	for _, fault := range []playground.GatewayFault{playground.AckForReady, playground.ReconnectForReady} {
		r, before := newRig(t, playground.Options{}), deadlocked()
		r.InjectGateway(fault)
		go func() { _ = r.bot.Open() }()
		r.eventually("Open wait for its own lock", func() bool { return deadlocked() > before })
	}
}

func TestDiscordgoWaitsOnASilentGatewayUntilItCloses(t *testing.T) {
	for _, fault := range []playground.GatewayFault{playground.NoHello, playground.NoReady} {
		r, opened := newRig(t, playground.Options{}), make(chan error, 1)
		r.InjectGateway(fault)
		go func() { opened <- r.bot.Open() }()
		r.eventually("Open read", func() bool {
			return goroutinesIn("(*Session).Open", "(*Conn).ReadMessage") > 0 && (fault == playground.NoHello || r.Traffic().Identifies > 0)
		})
		check(t, r.Close())
		if next(r, opened) == nil {
			t.Errorf("fault %d: the session opened", fault)
		}
	}
}

func TestDiscordgoRetriesAFatalCloseCodeAtTheWrongAddress(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.bot.ShouldReconnectOnError = true
	before := goroutinesIn("(*Session).reconnect", "(*Session).CloseWithCode")
	check(t, r.bot.Open())
	r.InjectGateway(playground.ReconnectForReady) // whose deadlock is the only thing that stops it
	r.DropGateway(4004)
	r.eventually("another try", func() bool { return r.Traffic().StrayResumes == 1 })
	r.eventually("it stop", func() bool { return goroutinesIn("(*Session).reconnect", "(*Session).CloseWithCode") > before })
}

func TestDiscordgoAnswersInvalidSessionsWithAStorm(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.InjectGateway(playground.InvalidForReady)
	check(t, r.bot.Open())
	r.eventually("a tenth of the day's identifies", func() bool { today, _ := r.Identifies(); return today >= 100 })
}

func TestDiscordgoForfeitsItsSessionOnAHalfDeadLink(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.SetHeartbeatInterval(100 * time.Millisecond)
	readies := events[*discordgo.Ready](r)
	check(t, r.bot.Open())
	r.MuteGateway()
	check(t, r.WaitOffline(r.ctx))
	equal(t, r.read(r.dial("10", resume(next(r, readies).SessionID, 1)), 2)[1].Operation, 9)
}

func TestDiscordgoPanicsOnJoiningVoiceWhileDisconnected(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.InjectGateway(4000)
	equal(t, closeCode(r.bot.Open()), 4000)
	equal(t, panics(func() { _ = r.bot.ChannelVoiceJoinManual(r.GuildID("stage"), r.ChannelID("stage"), false, true) }), true)
}

func TestDiscordgoLetsOneEventOvertakeAnother(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.bot.SyncEvents = false
	overtaken, handled := make(chan struct{}), make(chan string, 2)
	r.bot.AddHandler(func(_ *discordgo.Session, e *discordgo.ChannelCreate) {
		if e.Name == "first" {
			<-overtaken
		} else {
			defer close(overtaken)
		}
		handled <- e.Name
	})
	check(t, r.bot.Open())
	check(t, r.AddChannel("first"))
	check(t, r.AddChannel("second"))
	equal(t, next(r, handled), "second")
}

func TestDiscordgosOwnIdentifyIsAccepted(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.bot.Identify = must(discordgo.New("Bot " + playground.Token)).Identify
	check(t, r.bot.Open())
	equal(t, r.Traffic(), playground.Traffic{Connections: 1, Identifies: 1, Version: 9, Intents: 3243773})
}
