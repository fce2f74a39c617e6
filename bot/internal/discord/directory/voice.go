package directory

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/voice"
	"arbalest/persistence/id"
)

// OwnVoice is the bot's place among a server's voice channels.
type OwnVoice struct {
	// Arrival is 0 for an unknown server, and changes each time Discord sends it whole, as to a new session.
	Arrival    int
	Self       id.User
	Channel    id.Channel // 0 while it is in none
	SessionID  voice.Secret
	Suppressed bool // in a stage's audience, or without the Speak permission
	Muted      bool // by a moderator
	Server     VoiceServer
}

// VoiceServer is the latest voice server update.
type VoiceServer struct {
	Number   int    // counts them
	Endpoint string // empty while Discord looks for another
	Token    voice.Secret
}

// VoiceChannel is a voice or stage channel as it stands for one member.
type VoiceChannel struct {
	Stage     bool
	Listeners int  // those in it who are not bots
	Full      bool // its limit keeps the member out
	Speaker   bool // the member is in it, and not in the audience

	MayConnect bool
	MaySpeak   bool // on a stage, without asking
	MayAsk     bool // to speak on a stage
}

// voices is who is in a server's voice channels.
type voices struct {
	own       OwnVoice
	occupants map[string]occupant // by user id
}

type occupant struct {
	channel    id.Channel
	bot        bool
	suppressed bool
}

func newVoices(told *discordgo.Guild, self string, arrival int) voices {
	v := voices{own: OwnVoice{Arrival: arrival}, occupants: map[string]occupant{}}
	v.own.Self, _ = id.Parse[id.User](self)
	members := map[string]*discordgo.Member{}
	for _, member := range told.Members {
		if member.User != nil {
			members[member.User.ID] = member
		}
	}
	for _, state := range told.VoiceStates {
		v.learn(state, members[state.UserID])
	}
	return v
}

func (v *voices) learn(state *discordgo.VoiceState, member *discordgo.Member) {
	channel, _ := id.Parse[id.Channel](state.ChannelID) // empty for someone who has left
	self := state.UserID == v.own.Self.String()
	if self {
		v.own.Channel, v.own.SessionID = channel, voice.Secret(state.SessionID)
		v.own.Suppressed, v.own.Muted = state.Suppress, state.Mute
	}
	if channel == 0 {
		delete(v.occupants, state.UserID)
	} else {
		v.occupants[state.UserID] = occupant{channel, self || member != nil && member.User != nil && member.User.Bot, state.Suppress}
	}
}

// ApplyVoiceState takes in someone's joining, leaving or silencing, and returns their server.
func (d *Directory) ApplyVoiceState(state *discordgo.VoiceState) id.Guild {
	return d.edit(state.GuildID, func(g *guild) { g.voices.learn(state, state.Member) }).Guild
}

// ApplyVoiceServer takes in where the bot is to send its audio, and returns the server concerned.
func (d *Directory) ApplyVoiceServer(update *discordgo.VoiceServerUpdate) id.Guild {
	return d.edit(update.GuildID, func(g *guild) {
		g.voices.own.Server = VoiceServer{g.voices.own.Server.Number + 1, update.Endpoint, voice.Secret(update.Token)}
	}).Guild
}

func (d *Directory) OwnVoice(in id.Guild) OwnVoice {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return cmp.Or(d.guilds[in], &guild{}).voices.own
}

// VoiceChannelOf is the channel that a member is in, or 0.
func (d *Directory) VoiceChannelOf(in id.Guild, user id.User) id.Channel {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return cmp.Or(d.guilds[in], &guild{}).voices.occupants[user.String()].channel
}

// VoiceChannel is a channel as it stands for a member, or with nil for the bot.
// It reports false unless that is a known voice or stage channel.
func (d *Directory) VoiceChannel(in id.Guild, which id.Channel, member *discordgo.Member) (VoiceChannel, bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	g := cmp.Or(d.guilds[in], &guild{})
	if c, _ := g.find(which); c.kind != discordgo.ChannelTypeGuildVoice && c.kind != discordgo.ChannelTypeGuildStageVoice {
		return VoiceChannel{}, false
	}
	if member == nil {
		return g.voiceChannel(which, d.self, g.ownRoles), true
	}
	return g.voiceChannel(which, member.User.ID, member.Roles), true
}

func (g *guild) voiceChannel(which id.Channel, user string, roles []string) VoiceChannel {
	c, granted := g.channels[which], g.permissions(which, user, roles)
	may := func(needed int64) bool { return granted&needed == needed }
	shown := VoiceChannel{
		Stage:      c.kind == discordgo.ChannelTypeGuildStageVoice,
		MayConnect: may(discordgo.PermissionViewChannel | discordgo.PermissionVoiceConnect),
		MaySpeak:   may(discordgo.PermissionVoiceSpeak),
	}
	if shown.Stage {
		shown.MaySpeak, shown.MayAsk = may(discordgo.PermissionVoiceMuteMembers), may(discordgo.PermissionVoiceRequestToSpeak)
	}
	others := 0
	for who, o := range g.voices.occupants {
		if o.channel == which && who != user {
			others++
		}
		if o.channel == which && !o.bot {
			shown.Listeners++
		}
	}
	inside := g.voices.occupants[user].channel == which
	shown.Speaker = inside && !g.voices.occupants[user].suppressed
	shown.Full = c.userLimit > 0 && others >= c.userLimit && !inside && !may(discordgo.PermissionVoiceMoveMembers)
	return shown
}
