package discord

import (
	"context"
	"log/slog"
	"sync"

	"golang.org/x/sync/errgroup"

	"arbalest/bot/internal/discord/directory"
	"arbalest/bot/internal/discord/gateway"
	"arbalest/bot/internal/host"
	"arbalest/persistence/id"
)

// Shard is what a Bot needs to know of its term as a shard's owner.
type Shard struct {
	Host *host.Shard
	// Turn returns when the shard may identify.
	Turn func(context.Context) error
	// Sure reports false while another process may have taken the shard.
	Sure func() bool
	Log  *slog.Logger
}

// Bot connects one shard's servers to the host.
type Bot struct {
	*App
	directory.Directory

	host     *host.Shard
	sure     func() bool
	log      *slog.Logger
	gateway  *gateway.Gateway
	routes   routes
	roster   roster
	watches  *watches
	behind   *merger[matchKey] // matches whose message is out of date
	arrivals *merger[id.Guild] // servers that Discord has sent whole
	orphans  *merger[channelKey]
	seasons  *merger[id.Guild] // servers whose season is ending
	upkeep   *merger[id.Guild] // servers that the bot has joined or left, or everyServer
	joined   membership

	reach     sync.Mutex // orders what the gateway and the clock tell the host
	connected bool

	channelsChanged []func(id.Guild)
	voiceChanged    []func(id.Guild)
	reached         []func()
}

// Bot makes the bot of one term.
func (a *App) Bot(shard Shard) *Bot {
	b := &Bot{App: a, host: shard.Host, sure: shard.Sure, log: shard.Log}
	b.gateway = gateway.New(gateway.Options{
		Token: a.options.Discord.Token.Reveal(), Shard: shard.Host.ID, Turn: shard.Turn,
		OnEvent: b.onEvent, OnLost: func() { b.setConnected(false) }, Log: b.log,
	})
	b.routes = newRoutes(b.features())
	b.watches = newWatches(b)
	b.behind = newMerger(b.log, b.catchUp)
	b.arrivals = newMerger(b.log, b.resumeFollowing)
	b.orphans = newMerger(b.log, b.closeChannel)
	b.seasons = newMerger(b.log, b.finishSeasons)
	b.upkeep = newMerger(b.log, b.keepUp)
	b.host.Listen(b.onNotice)
	b.host.ListenToCrossbows(b.onCrossbow)
	return b
}

// Run serves until ctx ends, or Discord refuses the connection for good.
func (b *Bot) Run(ctx context.Context, url string) error {
	b.watches.loadOrWait(ctx)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return b.gateway.Run(ctx, url) })
	for _, work := range []func(context.Context){b.behind.run, b.arrivals.run, b.orphans.run, b.watches.run, b.seasons.run, b.runUpkeep, b.keepTime} {
		group.Go(func() error { work(ctx); return nil })
	}
	return group.Wait()
}
