package discord

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/task"
)

const (
	sweepEvery   = time.Second
	sweepWorkers = 8
)

// runSweeps gives each sweep a goroutine of its own, so that a slow request to Discord never delays a timeout, and many boards never delay a refund.
func (b *Bot) runSweeps(ctx context.Context) {
	var running sync.WaitGroup
	running.Go(func() { b.repeatSweep(ctx, b.sweepTimers, "cannot end idle games") })
	running.Go(func() { b.repeatSweep(ctx, b.sweepReminders, "cannot send reminders") })
	running.Go(func() { b.repeatSweep(ctx, b.SweepGames, "a game's background work failed") })
	running.Go(func() { b.repeatSweep(ctx, b.SweepGrants, "cannot settle purchases or take back roles") })
	running.Go(func() { b.repeatSweep(ctx, b.SweepChampions, "cannot give champions their roles") })
	running.Wait()
}

// sweepTimers ends idle games. Their clocks run only while the shard is connected and surely this process's.
func (b *Bot) sweepTimers(ctx context.Context) error {
	b.updateReachable()
	return b.host.Sweep(ctx)
}

// repeatSweep calls sweep until ctx ends. It logs the failures that are not of a busy or absent database.
func (b *Bot) repeatSweep(ctx context.Context, sweep func(context.Context) error, failure string) {
	logging := rate.Sometimes{Interval: time.Minute} // so that a lasting fault does not flood the log
	for task.Sleep(ctx, sweepEvery) == nil {
		err := sweep(ctx)
		if err != nil && ctx.Err() == nil && !host.Refused(err, host.Busy) && !host.IsOutage(err) {
			logging.Do(func() { b.log.Error(failure, "cause", err) })
		}
	}
}

func (b *Bot) setConnected(connected bool) {
	b.reachableMu.Lock()
	b.connected = connected
	b.reachableMu.Unlock()
	b.updateReachable()
}

func (b *Bot) updateReachable() {
	b.reachableMu.Lock()
	defer b.reachableMu.Unlock()
	was, is := b.host.Reachable(), b.connected && b.ownsShard()
	b.host.SetReachable(is)
	if is && !was {
		b.membershipChanges.mark(allGuilds)
		for _, listener := range b.onReachable {
			listener()
		}
	}
}

// OnReachable calls the listener whenever players can reach the bot again. Another process may
// have had the shard meanwhile. Add listeners before Run. They must not block.
func (b *Bot) OnReachable(listener func()) { b.onReachable = append(b.onReachable, listener) }
