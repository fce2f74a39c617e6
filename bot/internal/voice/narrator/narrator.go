// Package narrator tells a text channel's games in a voice or stage channel.
//
// The host stores each server's call, which says where the narrator should be. For each call a
// voiceSession joins the channel and keeps a connection. Whenever the bot is audible, a commentator
// turns views into lines and a speaker plays them. Nothing is kept to be said later.
package narrator

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/discord/access"
	"arbalest/bot/internal/discord/directory"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/bot/internal/voice/speech"
	"arbalest/persistence/id"
)

// Discord is what the narrator needs of the bot.
type Discord interface {
	OwnVoice(id.Guild) directory.OwnVoice
	VoiceChannel(id.Guild, id.Channel, *discordgo.Member) (directory.VoiceChannel, bool)
	OnVoiceChanged(func(id.Guild))
	OnChannelsChanged(func(id.Guild))
	OnReachable(func())

	SetVoiceChannel(id.Guild, id.Channel) error
	BecomeSpeaker(context.Context, id.Guild, id.Channel) error
	AskToSpeak(context.Context, id.Guild, id.Channel) error
	PostSentence(ctx context.Context, channel id.Channel, sentence string) error
}

// Synthesizer is a speech.Synthesizer, except in tests that read what is said.
type Synthesizer interface {
	Clip(ctx context.Context, language, sentence string) (speech.Clip, error)
}

type Options struct {
	Host        *host.ShardHost
	Discord     Discord
	Access      *access.Checker
	Synthesizer Synthesizer
	Games       map[view.Kind]Game
	BigWin      BigWin
	Crossbows   *pairing.Registry
	Words       *text.Catalogue
	Now         func() time.Time
	Log         *slog.Logger
}

// Narrator serves the servers of one shard.
type Narrator struct {
	Options
	ctx       context.Context
	running   sync.WaitGroup
	reachable task.Signal

	mu     sync.Mutex
	guilds map[id.Guild]*guildState
}

// New creates a narrator that serves until ctx ends.
func New(ctx context.Context, options Options) *Narrator {
	n := &Narrator{Options: options, ctx: ctx, reachable: task.NewSignal(), guilds: map[id.Guild]*guildState{}}
	n.Host.Listen(n.onNotice)
	n.Discord.OnReachable(n.reachable.Raise)
	n.Host.AtEndOfTerm(n.Crossbows.Listen(func(c pairing.View) { n.withGuild(c.Guild, func(g *guildState) { g.inbox.addCrossbow(c) }) }))
	onDirectoryChange := func(guild id.Guild) { n.withGuild(guild, func(g *guildState) { g.changed.Raise() }) }
	n.Discord.OnVoiceChanged(onDirectoryChange)
	n.Discord.OnChannelsChanged(onDirectoryChange)
	return n
}

// Run resumes the stored calls, and returns once the narrator's context and all its work have ended. The calls stay stored.
func (n *Narrator) Run() {
	n.resumeStoredCalls(n.ctx)
	// Taking the lock waits out any reload that began before the context ended. Later ones start nothing.
	n.mu.Lock()
	clear(n.guilds)
	n.mu.Unlock()
	n.running.Wait()
}

// resumeStoredCalls starts the stored calls that are not running yet, whenever the bot has become reachable.
// Until then another process may have had the shard.
func (n *Narrator) resumeStoredCalls(ctx context.Context) {
	for task.Wait(ctx, n.reachable) == nil {
		guilds, err := n.Host.NarratedGuilds(ctx)
		for _, guild := range guilds {
			if !n.withGuild(guild, func(*guildState) {}) {
				n.reload(guild, false)
			}
		}
		if err != nil && task.Sleep(ctx, retryStore) == nil {
			n.reachable.Raise()
			if !host.IsOutage(err) {
				n.Log.Warn("could not find the narrators; trying again", "cause", err)
			}
		}
	}
}

func (n *Narrator) onNotice(notice host.Notice) {
	if notice.Narrator {
		n.reload(notice.Guild, true)
	} else if notice.Match != "" || notice.BigWin != 0 {
		n.withGuild(notice.Guild, func(g *guildState) { g.inbox.addNotice(notice) })
	}
}

// wordsOf is a server's language, or English if the database does not answer.
func (o Options) wordsOf(guild id.Guild) *text.Printer {
	settings, _ := o.Host.Settings(context.Background(), guild)
	return o.Words.For(settings.Language, settings.Currency).WithBetting(!settings.NoBetting)
}

func (n *Narrator) withGuild(guild id.Guild, do func(*guildState)) (found bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	g, found := n.guilds[guild]
	if found {
		do(g)
	}
	return found
}

// reload interrupts whatever the narrator is doing in a server, and has it read that server's call again.
func (n *Narrator) reload(guild id.Guild, isNew bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.ctx.Err() != nil {
		return
	}
	g := n.guilds[guild]
	if g == nil {
		g = &guildState{Narrator: n, guild: guild, changed: task.NewSignal(), inbox: &inbox{filled: task.NewSignal()}, interrupt: func() {}}
		n.guilds[guild] = g
		n.running.Go(func() { g.runCalls(n.ctx) })
	}
	g.needsReload, g.newCall = true, g.newCall || isNew
	g.interrupt()
}
