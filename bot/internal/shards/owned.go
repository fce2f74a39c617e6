package shards

import (
	"context"

	"golang.org/x/sync/errgroup"

	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/crossbow/server"
	"arbalest/bot/internal/discord"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/shards/cluster"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/voice/narrator"
	"arbalest/persistence/id"
)

// Owned is everything that runs for one term, which is the time for which this process owns a shard.
// The next term starts afresh, from the database.
type Owned struct {
	*host.ShardHost

	ctx            context.Context
	Bot            *discord.Bot
	crossbowServer *server.Server
	registry       *pairing.Registry
	followers      task.Groups[id.Guild, *follower]
}

func (s *Set) serve(ctx context.Context, where discord.Location, which id.Shard, waitToIdentify func(context.Context) error, ownsShard func() bool) error {
	log := s.Log
	if which.Count > 1 {
		log = log.With("shard", which)
	}
	group, ctx := errgroup.WithContext(ctx)
	shard := &Owned{ShardHost: s.Host.Own(ctx, which), ctx: ctx, registry: s.Registry}
	shard.Bot = s.Discord.Bot(discord.BotOptions{Host: shard.ShardHost, WaitToIdentify: waitToIdentify, OwnsShard: ownsShard, Log: log})
	shard.crossbowServer = server.New(server.Options{
		Host: shard.ShardHost, Crossbows: s.Registry, Access: shard.Bot.Access, Channel: shard.Bot.Channel, Now: s.Now, Log: log,
	})
	narration := s.Narrator
	narration.Host, narration.Discord, narration.Access = shard.ShardHost, shard.Bot, shard.Bot.Access
	narration.Now, narration.Log = s.Now, log
	voice := narrator.New(ctx, narration)
	shard.Bot.OnChannelsChanged(s.pages.channelsChanged)
	shard.listenForFollowers()

	s.addOwned(shard)
	if s.exchange != nil {
		s.exchange.Announce(which)
	}
	group.Go(func() error { <-ctx.Done(); s.removeOwned(shard); return nil })
	group.Go(func() error { return shard.Bot.Run(ctx, where.URL) })
	group.Go(func() error { voice.Run(); return nil })
	group.Go(func() error { shard.crossbowServer.Run(ctx); return nil })
	return group.Wait()
}

func (s *Set) addOwned(shard *Owned) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.owned[shard.ID.ID] = shard
	s.Discord.Share(len(s.owned), s.count)
}

// removeOwned also notifies the watch pages of the shard's servers, which then look for its next owner.
func (s *Set) removeOwned(shard *Owned) {
	s.mu.Lock()
	delete(s.owned, shard.ID.ID)
	s.Discord.Share(len(s.owned), s.count)
	s.mu.Unlock()
	for _, guild := range shard.Bot.Guilds() {
		s.pages.channelsChanged(guild)
	}
}

// The purposes for which another process calls a server's owner.
const (
	forCrossbow cluster.Purpose = "crossbow"
	forPage     cluster.Purpose = "page"
)

func (s *Set) handlerFor(purpose cluster.Purpose, guild id.Guild) func(*cluster.Call) {
	switch shard := s.Of(guild); {
	case shard != nil && purpose == forCrossbow:
		return func(call *cluster.Call) { shard.crossbowServer.ServeCall(call) }
	case shard != nil && purpose == forPage:
		return func(call *cluster.Call) { shard.serveFollower(call, guild) }
	default:
		return nil
	}
}

// LocalServer is nil unless this process owns the server's shard.
func (s *Set) LocalServer(guild id.Guild) *server.Server {
	if shard := s.Of(guild); shard != nil {
		return shard.crossbowServer
	}
	return nil
}

// CallOwner is nil without a cluster.
func (s *Set) CallOwner(guild id.Guild) server.Call {
	if s.exchange == nil {
		return nil
	}
	return s.exchange.Dial(forCrossbow, guild)
}
