package discord

import (
	"context"
	"log/slog"
	"sync"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"arbalest/bot/internal/discord/access"
	"arbalest/bot/internal/discord/directory"
	"arbalest/bot/internal/discord/gateway"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/task"
	"arbalest/persistence/id"
)

// rememberedGuilds is as many servers as Discord puts on one shard.
const rememberedGuilds = 2500

// BotOptions is what a Bot needs for one term, which is the time for which this process owns the shard.
type BotOptions struct {
	Host *host.ShardHost
	// WaitToIdentify returns when the shard may identify.
	WaitToIdentify func(context.Context) error
	// OwnsShard reports false while another process may have taken the shard.
	OwnsShard func() bool
	Log       *slog.Logger
}

// Bot connects one shard's servers to the host.
type Bot struct {
	*App
	directory.Directory
	Access *access.Checker

	host              *host.ShardHost
	ownsShard         func() bool
	log               *slog.Logger
	gateway           *gateway.Gateway
	routes            routes
	liveBoards        *liveBoards
	staleMessages     *coalescer[matchKey] // matches whose message is out of date
	oldMessages       *oldMessages
	uncertainPosts    sync.Map             // the ids of matches whose last post got no clear answer
	loadedGuilds      *coalescer[id.Guild] // servers whose GUILD_CREATE has arrived
	deletedChannels   *coalescer[channelKey]
	endingSeasons     *coalescer[id.Guild] // servers whose season is ending
	erasures          *coalescer[id.Guild] // servers where a member's data is being deleted
	membershipChanges *coalescer[id.Guild] // servers that the bot has joined or left, or allGuilds
	joined            membership
	welcomes          *coalescer[*welcome]
	// lastSettings is for wording a refusal that must come before any read, such as the rate limit's.
	lastSettings *lru.Cache[id.Guild, host.Settings]

	privateMessages privateMessages
	staleControls   *coalescer[matchKey] // matches whose private controls may be out of date
	remindersMu     sync.Mutex           // lets one sweep of reminders run at a time
	gameSweepsMu    sync.Mutex           // does the same for the games' sweeps
	grantsMu        sync.Mutex           // lets one sweep of roles run at a time
	championSweep   championSweep
	startingThreads sync.Map // the ids of the messages whose button is starting a thread

	reachableMu sync.Mutex // keeps the gateway's and the timer's updates of the host in order
	connected   bool

	channelsChanged task.Listeners[id.Guild]
	voiceChanged    task.Listeners[id.Guild]
	onReachable     []func()
}

// Bot creates the Bot for one term as the owner of a shard.
func (a *App) Bot(shard BotOptions) *Bot {
	b := &Bot{App: a, host: shard.Host, ownsShard: shard.OwnsShard, log: shard.Log}
	b.lastSettings, _ = lru.New[id.Guild, host.Settings](rememberedGuilds) // it fails only without a size
	b.gateway = gateway.New(gateway.Options{
		Token: a.options.Discord.Token.Reveal(), Shard: shard.Host.ID, WaitToIdentify: shard.WaitToIdentify,
		OnInteraction: b.accept,
		OnEvent:       func(event *discordgo.Event) { b.logPanic("a gateway event", func() { b.onEvent(event) }) },
		OnLost:        func() { b.setConnected(false) }, Log: b.log,
	})
	b.Access = access.NewChecker(access.Options{
		RequestMembers: b.gateway.RequestMembers, LevelOf: b.accessLevel, NoteMembers: b.noteMembers,
		AnswerWithin: a.options.MembersWithin, Now: a.options.Now, Log: b.log,
	})
	b.OnChannelsChanged(b.Access.Recheck)
	b.routes = b.allRoutes()
	b.liveBoards = &liveBoards{bot: b, byGuild: map[id.Guild][]liveBoardKey{}}
	b.liveBoards.stale = newCoalescer(b.log, b.liveBoards.redraw)
	b.staleMessages = newCoalescer(b.log, b.redrawMatch)
	b.oldMessages = newOldMessages(b)
	b.loadedGuilds = newCoalescer(b.log, b.markStaleMessages)
	b.deletedChannels = newCoalescer(b.log, b.closeChannel)
	b.endingSeasons = newCoalescer(b.log, b.finishSeasons)
	b.erasures = newCoalescer(b.log, b.finishErasures)
	b.membershipChanges = newCoalescer(b.log, b.syncGuilds)
	b.welcomes = newCoalescer(b.log, b.postWelcome)
	b.staleControls = newCoalescer(b.log, b.refreshControls)
	b.host.Listen(b.onNotice)
	return b
}

// Run serves until ctx ends, or Discord refuses the connection for good.
func (b *Bot) Run(ctx context.Context, url string) error {
	defer b.stopRefreshingAll()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return b.gateway.Run(ctx, url) })
	jobs := []func(context.Context){
		b.Access.Run, b.staleMessages.run, b.oldMessages.channels.run, b.loadedGuilds.run, b.deletedChannels.run, b.erasures.run,
		b.liveBoards.stale.run, b.liveBoards.recheck, b.endingSeasons.run, b.membershipChanges.run, b.syncGuildsHourly, b.runSweeps,
		b.staleControls.run, b.welcomes.run,
	}
	for _, job := range jobs {
		group.Go(func() error { job(ctx); return nil })
	}
	return group.Wait()
}

func (b *Bot) Log() *slog.Logger { return b.log }
