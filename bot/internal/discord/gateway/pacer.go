package gateway

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"arbalest/persistence/id"
)

const (
	// IdentifyGap is Discord's five seconds between two identifies of one bucket, and a margin for the network.
	IdentifyGap = 5500 * time.Millisecond

	askWithin = 2 * time.Second
	// A shard that waits for the day's ration looks again this often, as our own count may be too high.
	askAgainAfter = time.Minute
)

// Pacer gives the shards of one process their turns to identify. It is safe for concurrent use.
type Pacer struct {
	ask     func(context.Context) (discordgo.GatewayBotResponse, error)
	log     *slog.Logger
	buckets []bucket

	mu     sync.Mutex
	ration ration
	asked  time.Time
}

// bucket holds the time of its next turn. Whoever has taken that out is the head of the queue.
type bucket chan time.Time

// NewPacer starts from what /gateway/bot has just said. It asks again before later
// turns, because Discord's count also has other processes' identifies.
func NewPacer(limit discordgo.SessionInformation, ask func(context.Context) (discordgo.GatewayBotResponse, error), log *slog.Logger) *Pacer {
	p := &Pacer{ask: ask, log: log, asked: time.Now(), buckets: make([]bucket, max(limit.MaxConcurrency, 1))}
	p.ration = newRation(limit, p.asked)
	for i := range p.buckets {
		p.buckets[i] = make(bucket, 1)
		p.buckets[i] <- time.Time{}
	}
	return p
}

// Bucket is the same number for shards that must identify one after another.
func (p *Pacer) Bucket(shard id.Shard) int { return shard.ID % len(p.buckets) }

// Turn is a shard's Options.Turn. It fails only when its context ends.
func (p *Pacer) Turn(shard id.Shard) func(context.Context) error {
	queue := p.buckets[p.Bucket(shard)]
	return func(ctx context.Context) error {
		var next time.Time
		select {
		case next = <-queue:
		case <-ctx.Done():
			return ctx.Err()
		}
		defer func() { queue <- next }()
		for wait := time.Until(next); sleep(ctx, min(wait, askAgainAfter)); {
			if wait = p.spend(ctx, shard); wait <= 0 {
				next = time.Now().Add(IdentifyGap)
				return nil
			}
			p.log.Warn("this token has connected to Discord too often today, so the bot waits; find what keeps restarting it",
				"shard", shard, "wait", wait.Round(time.Second))
		}
		return ctx.Err()
	}
}

// spend takes one identify from the day's ration, or says how long until there is one.
func (p *Pacer) spend(ctx context.Context, shard id.Shard) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.asked) >= IdentifyGap {
		ctx, cancel := context.WithTimeout(ctx, askWithin)
		defer cancel()
		if found, err := p.ask(ctx); err == nil { // otherwise our own count stands
			p.ration = newRation(found.SessionStartLimit, time.Now())
		}
		p.asked = time.Now()
	}
	return p.ration.take(shard.Count, time.Now())
}
