package discord

import (
	"cmp"
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/gateway"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// Request is one interaction: a command or a press.
type Request struct {
	Host     *host.Host
	Bot      *Bot
	Actor    host.Actor      // has no guild in a direct message
	Settings host.Settings   // the server's
	Pressed  *PressedMessage // nil for a command
	Picked   []string        // the values that were picked in a select

	interaction *gateway.Interaction
	route       Route
	permissions int64 // the member's, in this channel
	fromBot     bool

	// A command has options, and a press the parts of its custom id.
	options  []*discordgo.ApplicationCommandInteractionDataOption
	resolved gateway.Resolved
	parts    []string
}

type PressedMessage struct {
	ID      id.Message
	Private bool
}

func (b *Bot) newRequest(i *gateway.Interaction) *Request {
	req := &Request{Host: b.host.Host, Bot: b, interaction: i, Actor: actorOf(i), Settings: b.host.Defaults()}
	if req.Actor.Guild != 0 {
		req.permissions, req.fromBot = i.Member.Permissions, i.Member.User.Bot
		req.Actor.Parent = b.parentOf(req.Actor, i.Channel)
		req.Actor.GuildLanguage = b.languageOf(i.GuildLocale)
		if settings, known := b.lastSettings.Get(req.Actor.Guild); known {
			req.Settings = settings
		}
	}
	var name string
	switch data := i.Data; i.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionApplicationCommandAutocomplete:
		name, req.options, req.resolved = data.Name, data.Options, data.Resolved
		for len(req.options) == 1 && isSubcommand(req.options[0]) {
			name, req.options = name+" "+req.options[0].Name, req.options[0].Options
		}
	case discordgo.InteractionMessageComponent:
		parts := strings.Split(data.CustomID, render.Separator)
		// A button's route starts with the separator, so that it cannot clash with a command's.
		name, req.parts, req.Pressed = render.Separator+parts[0], parts[1:], &PressedMessage{}
		req.Picked = data.Values
		req.Pressed.ID, _ = id.Parse[id.Message](i.Message.ID)
		req.Pressed.Private = i.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	default: // the bot has no other kind, so the route is unknown
	}
	var known bool
	if req.route, known = b.routes.byName[name]; !known {
		req.route = Route{name: "unknown", private: true}
	}
	return req
}

func actorOf(i *gateway.Interaction) host.Actor {
	if i.Member == nil {
		return host.Actor{}
	}
	guild, guildErr := id.Parse[id.Guild](i.GuildID)
	channel, channelErr := id.Parse[id.Channel](i.ChannelID)
	member, ok := memberOf(i.Member.User, i.Member.Nick)
	if guildErr != nil || channelErr != nil || !ok {
		return host.Actor{}
	}
	return host.Actor{Guild: guild, Channel: channel, Member: member, Source: host.InteractionKeyPrefix + i.ID}
}

// languageOf is the catalogue's language for one of Discord's locales. It is empty for English, and for one that the catalogue lacks.
func (b *Bot) languageOf(locale string) string {
	language, _, _ := strings.Cut(locale, "-")
	if b.options.Words.For(language, "") == b.options.Words.English() {
		return ""
	}
	return language
}

// parentOf reads the interaction itself for a thread that the bot has not been told of, such as a private one.
func (b *Bot) parentOf(actor host.Actor, sent gateway.InteractionChannel) id.Channel {
	if channel, known := b.Channel(actor.Guild, actor.Channel); known {
		return channel.Parent
	}
	if !(&discordgo.Channel{Type: sent.Type}).IsThread() {
		return 0
	}
	parent, _ := id.Parse[id.Channel](sent.ParentID)
	return parent
}

// responses is where the request's answers go.
func (req *Request) responses() rest.Interaction {
	return req.Bot.rest.Interaction(req.interaction.AppID, req.interaction.ID, req.interaction.Token)
}

// CannotViewChannel reports whether the bot can do nothing in the channel but answer.
func (req *Request) CannotViewChannel() bool {
	return !allows(req.interaction.AppPermissions, discordgo.PermissionViewChannel)
}

func memberOf(user *discordgo.User, nick string) (view.Member, bool) {
	if user == nil {
		return view.Member{}, false
	}
	parsed, err := id.Parse[id.User](user.ID)
	return view.Member{ID: parsed, Name: cmp.Or(nick, user.GlobalName, user.Username, user.ID), Username: user.Username}, err == nil
}

// Meets reports whether the member has a permission in this channel.
func (req *Request) Meets(needs Requirement) bool { return allows(req.permissions, needs.permissions) }

// Member is the member as Discord sent them, with their roles.
func (req *Request) Member() *discordgo.Member { return req.interaction.Member }

// OncePerMessage is the actor of a button that works only once on the message that holds it.
func (req *Request) OncePerMessage() host.Actor {
	actor := req.Actor
	actor.Once = "message:" + req.Pressed.ID.String()
	return actor
}

// botAbsent has the field Invite.
const botAbsent host.Code = "bot_absent"

// inviteIfAbsent is the invite link for a server that has the application's commands but not its bot, and otherwise empty.
func (req *Request) inviteIfAbsent() string {
	if req.Actor.Guild == 0 || req.Bot.joined.has(req.Actor.Guild) {
		return ""
	}
	return InviteLinkFor(req.interaction.AppID, req.Actor.Guild.String())
}

// CheckBotPresent refuses unless the bot is a member of the server. Call it before any check of the bot's
// permissions or of the server's channels, whose refusals name cures that cannot help an absent bot.
func (req *Request) CheckBotPresent() error {
	if invite := req.inviteIfAbsent(); invite != "" {
		return &host.Refusal{Code: botAbsent, Fields: []string{"Invite", invite}}
	}
	return nil
}

// CheckCanPost refuses unless the bot can post in the channel by itself, which it must to show what no interaction asked for.
func (req *Request) CheckCanPost(ctx context.Context) error {
	if err := req.CheckBotPresent(); err != nil {
		return err
	}
	guild, channel := req.Actor.Guild, req.Actor.Channel
	if _, known := req.Bot.Channel(guild, channel); !known && rest.Unreachable(req.Bot.findThread(ctx, channel)) {
		return &host.Refusal{Code: cannotPost}
	}
	about, _ := req.Bot.Channel(guild, channel)
	if !allows(req.interaction.AppPermissions, neededToPost(about.Parent != 0)) {
		return &host.Refusal{Code: cannotPost}
	}
	return nil
}

func isSubcommand(option *discordgo.ApplicationCommandInteractionDataOption) bool {
	return option.Type == discordgo.ApplicationCommandOptionSubCommand || option.Type == discordgo.ApplicationCommandOptionSubCommandGroup
}
