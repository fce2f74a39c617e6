package discord

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/host"
	"arbalest/persistence/id"
)

// onEvent runs on the gateway's goroutine, so it only updates what is in memory and queues any slow work.
func (b *Bot) onEvent(event *discordgo.Event) {
	if guild, changed := b.joined.apply(event); changed {
		b.membershipChanges.mark(guild)
	}
	switch e := event.Struct.(type) {
	case *discordgo.Ready:
		b.setConnected(true)
		b.Apply(event)
		b.onReady(e)
	case *discordgo.Resumed:
		b.setConnected(true)
	case *discordgo.GuildMembersChunk:
		b.Access.Deliver(e)
	case *discordgo.VoiceStateUpdate:
		b.voiceChanged.Notify(b.ApplyVoiceState(e.VoiceState))
	case *discordgo.VoiceServerUpdate:
		b.voiceChanged.Notify(b.ApplyVoiceServer(e))
	default:
		b.onDirectoryEvent(event)
	}
}

func (b *Bot) onReady(ready *discordgo.Ready) {
	application := ready.User.ID // the same, except for very old applications
	if ready.Application != nil && ready.Application.ID != "" {
		application = ready.Application.ID
	}
	select {
	case b.firstReady <- registration{application, b.routes}:
	default:
	}
}

func (b *Bot) onDirectoryEvent(event *discordgo.Event) {
	change := b.Apply(event)
	if change.Guild == 0 {
		return
	}
	for _, channel := range change.Deleted {
		b.deletedChannels.mark(channelKey{change.Guild, channel})
	}
	b.liveBoards.refresh(change.Guild)
	if sent, loaded := event.Struct.(*discordgo.GuildCreate); loaded {
		b.loadedGuilds.mark(change.Guild)
		b.queueWelcome(change.Guild, sent.Guild)
	}
	b.channelsChanged.Notify(change.Guild)
}

// OnChannelsChanged calls the listener when a server's channels or their visibility change. It must not block.
func (b *Bot) OnChannelsChanged(listener func(id.Guild)) { b.channelsChanged.Add(listener) }

func (b *Bot) onNotice(n host.Notice) {
	if n.NeedsRedraw && n.Match != "" {
		b.staleMessages.mark(matchKey{n.Guild, n.Match})
	}
	b.liveBoards.refresh(n.Guild)
	b.markControls(matchKey{n.Guild, n.Match})
}

type channelKey struct {
	guild   id.Guild
	channel id.Channel
}

func (b *Bot) closeChannel(ctx context.Context, deleted channelKey) (time.Duration, error) {
	if _, err := b.liveBoards.end(ctx, deleted.guild, func(board host.LiveBoard) bool { return board.Channel == deleted.channel }); err != nil {
		return 0, err
	}
	for _, feature := range b.options.Features {
		if err := feature.ChannelDeleted(ctx, deleted.guild, deleted.channel); err != nil {
			return 0, err
		}
	}
	return 0, b.host.CloseChannel(ctx, deleted.guild, deleted.channel)
}
