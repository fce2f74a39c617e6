package discord

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/persistence/id"
)

const (
	allGames host.Game = "all"
	on, off            = "on", "off"
)

// Every kind of channel but a category, which has no games of its own.
var placesToPlay = []discordgo.ChannelType{
	discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildStageVoice,
	discordgo.ChannelTypeGuildForum, discordgo.ChannelTypeGuildNewsThread, discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread,
}

func (b *Bot) adminFeature() feature {
	channel := newOption(discordgo.ApplicationCommandOptionChannel, "channel")
	channel.ChannelTypes = placesToPlay
	commands := []route{
		b.adjustment(host.Add), b.adjustment(host.Remove), b.adjustment(host.Set),
		{name: "admin settings", options: settingOptions(), handle: b.settings},
		{name: "admin channel", handle: b.switchGames, options: []option{
			choiceOption("state", "state", []string{on, off}), choiceOption("game", "game", append(host.Games(), allGames)),
			channel, newOption(discordgo.ApplicationCommandOptionBoolean, "everywhere"),
		}},
		{name: "admin end", options: []option{channel}, handle: b.askToStop},
		{name: "admin season", handle: b.askToEndSeason},
		{name: "admin web", options: []option{choiceOption("action", "web", host.PageChanges()), channel}, handle: b.changePage},
	}
	for i := range commands {
		commands[i].private, commands[i].needs = true, admin
	}
	return feature{
		commands: commands, controlsNeed: admin,
		controls: map[render.Control]handler{render.StopGame: b.stop, render.EndSeason: b.endSeason},
	}
}

func (b *Bot) adjustment(how host.Adjustment) route {
	amount := amountOption("amount").required()
	if how == host.Set {
		amount.Min = 0
	}
	return route{
		name:    "admin credits " + string(how),
		options: []option{newOption(discordgo.ApplicationCommandOptionUser, "member").required(), amount, textOption("reason", host.MaxNote)},
		handle: func(ctx context.Context, req *request) (reply, error) {
			member, credits, note := req.requiredMember("member"), req.number("amount"), strings.TrimSpace(req.text("reason", ""))
			if req.err != nil {
				return reply{}, req.err
			}
			adjusted, err := b.host.Adjust(ctx, req.actor, how, member, credits, note)
			return private(func(r render.Renderer) rest.Message { return r.Adjusted(adjusted) }), err
		},
	}
}

// switchGames only lists the switches when it is given no state.
func (b *Bot) switchGames(ctx context.Context, req *request) (reply, error) {
	state, channel, games := req.text("state", ""), req.channelOr(req.actor.Channel), host.Games()
	if game := host.Game(req.text("game", string(allGames))); game != allGames {
		games = []host.Game{game}
	}
	if req.flag("everywhere") {
		channel = 0
	}
	if state != on && state != off && state != "" {
		req.refuse(host.UnknownChoice, state)
	} else if state == "" && len(req.options) > 0 {
		req.refuse(missingOption, "state")
	}
	if req.err != nil {
		return reply{}, req.err
	}
	switches, err := b.host.GameSwitches(ctx, req.actor.Guild)
	if state != "" {
		switches, err = b.host.SwitchGames(ctx, req.actor, channel, games, state == on)
	}
	return private(func(r render.Renderer) rest.Message { return r.GameSwitches(switches) }), err
}

func (b *Bot) askToStop(ctx context.Context, req *request) (reply, error) {
	channel := req.channelOr(req.actor.Channel)
	if req.err != nil {
		return reply{}, req.err
	}
	running, err := b.host.Running(ctx, req.actor.Guild, channel)
	return private(func(r render.Renderer) rest.Message { return r.OfferStop(running) }), err
}

func (b *Bot) stop(ctx context.Context, req *request) (reply, error) {
	match := id.Match(req.next())
	if req.err != nil {
		return reply{}, req.err
	}
	return req.inPlace(note("admin.stopped")), b.host.Stop(ctx, req.actor, match)
}

func (b *Bot) changePage(ctx context.Context, req *request) (reply, error) {
	change := host.PageChange(req.text("action", string(host.OpenPage)))
	channel := req.channelOr(req.actor.Channel)
	if req.err != nil {
		return reply{}, req.err
	}
	page, err := b.host.ChangePage(ctx, req.actor, change, channel)
	return private(func(r render.Renderer) rest.Message { return r.Page(page, change, channel) }), err
}
