package discord

import (
	"context"
	"time"

	"arbalest/bot/internal/host"
)

const sweepEvery = time.Second

// keepTime ends idle games. Their time runs only while the shard is both connected and surely this process's.
func (b *Bot) keepTime(ctx context.Context) {
	var restUntil time.Time
	for ticks := time.Tick(sweepEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		if b.recheckReach(); time.Now().Before(restUntil) {
			continue
		}
		switch err := b.host.Sweep(ctx); {
		case err == nil, ctx.Err() != nil, host.Refused(err, host.Busy):
		case host.Troubled(err):
			b.host.SetReachable(false) // nobody could have moved either, so every game gets its time afresh
		default:
			b.log.Error("cannot end idle games", "cause", err)
			restUntil = time.Now().Add(time.Minute) // so that a lasting fault does not flood the log
		}
	}
}

func (b *Bot) setConnected(connected bool) {
	b.reach.Lock()
	b.connected = connected
	b.reach.Unlock()
	b.recheckReach()
}

func (b *Bot) recheckReach() {
	b.reach.Lock()
	defer b.reach.Unlock()
	was, is := b.host.Reachable(), b.connected && b.sure()
	if b.host.SetReachable(is); is && !was {
		b.upkeep.mark(everyServer)
		for _, tell := range b.reached {
			tell()
		}
	}
}

// OnReachable adds, before Run, someone to tell whenever players can reach the bot again.
// Another process may have had the shard meanwhile. It must not block.
func (b *Bot) OnReachable(tell func()) { b.reached = append(b.reached, tell) }
