package discord

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// request is an interaction, taken apart.
type request struct {
	interaction *discordgo.Interaction
	route       route
	actor       host.Actor // has no guild in a direct message
	permissions int64      // the member's, in this channel
	bot         bool
	settings    host.Settings // the server's, once the member is admitted
	input
	pressed *pressedMessage // nil for a command
}

type pressedMessage struct {
	id      id.Message
	private bool
}

func (b *Bot) newRequest(i *discordgo.Interaction, raw json.RawMessage) *request {
	req := &request{interaction: i, actor: actorOf(i), settings: b.host.Defaults()}
	if req.actor.Guild != 0 {
		req.permissions, req.bot = i.Member.Permissions, i.Member.User.Bot
		req.actor.Parent = b.parentOf(req.actor, raw)
	}
	var name string
	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		name, req.options, req.resolved = data.Name, data.Options, data.Resolved
		for len(req.options) == 1 && req.options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
			name, req.options = name+" "+req.options[0].Name, req.options[0].Options
		}
	case discordgo.MessageComponentInteractionData:
		parts := strings.Split(data.CustomID, render.Separator)
		name, req.parts, req.pressed = render.Separator+parts[0], parts[1:], &pressedMessage{}
		req.picked = data.Values
		if i.Message != nil {
			req.pressed.id, _ = id.Parse[id.Message](i.Message.ID)
			req.pressed.private = i.Message.Flags&discordgo.MessageFlagsEphemeral != 0
		}
	}
	var known bool
	if req.route, known = b.routes.byName[name]; !known {
		req.route = route{name: "unknown", private: true}
	}
	return req
}

func actorOf(i *discordgo.Interaction) host.Actor {
	if i.Member == nil {
		return host.Actor{}
	}
	guild, guildErr := id.Parse[id.Guild](i.GuildID)
	channel, channelErr := id.Parse[id.Channel](i.ChannelID)
	member, ok := memberOf(i.Member.User, i.Member.Nick)
	if guildErr != nil || channelErr != nil || !ok {
		return host.Actor{}
	}
	return host.Actor{Guild: guild, Channel: channel, Member: member, Source: "interaction:" + i.ID}
}

// parentOf reads the interaction itself for a thread that the bot has not been told of, such as a private one.
func (b *Bot) parentOf(actor host.Actor, raw json.RawMessage) id.Channel {
	if channel, known := b.Channel(actor.Guild, actor.Channel); known {
		return channel.Parent
	}
	var told struct{ Channel discordgo.Channel }
	if json.Unmarshal(raw, &told) != nil || !told.Channel.IsThread() {
		return 0
	}
	parent, _ := id.Parse[id.Channel](told.Channel.ParentID)
	return parent
}

// blind reports whether the bot can do nothing in the channel but answer.
func (req *request) blind() bool {
	return !allows(req.interaction.AppPermissions, discordgo.PermissionViewChannel)
}

func memberOf(user *discordgo.User, nick string) (view.Member, bool) {
	if user == nil {
		return view.Member{}, false
	}
	parsed, err := id.Parse[id.User](user.ID)
	return view.Member{ID: parsed, Name: cmp.Or(nick, user.GlobalName, user.Username, user.ID)}, err == nil
}

// oncePerMessage is the actor of a button that works only once on the message that holds it.
func (req *request) oncePerMessage() host.Actor {
	actor := req.actor
	actor.Once = "message:" + req.pressed.id.String()
	return actor
}
