package playground

import (
	"cmp"
	"slices"
	"time"

	"arbalest/bot/internal/playground/voiceserver"
	"arbalest/persistence/id"
)

// occupant is someone in one of a server's voice or stage channels.
type occupant struct {
	account *account
	channel *channel
	session *session // the gateway session that holds the bot there; nil for a member

	suppressed bool
	muted      bool // by a moderator
	selfDeaf   bool
	selfMute   bool
	asked      *time.Time // to speak
}

type voiceStateObject struct {
	GuildID   string        `json:"guild_id,omitempty"`
	ChannelID *string       `json:"channel_id"`
	UserID    string        `json:"user_id"`
	Member    *memberObject `json:"member,omitempty"`
	SessionID string        `json:"session_id"`
	Deaf      bool          `json:"deaf"`
	Mute      bool          `json:"mute"`
	SelfDeaf  bool          `json:"self_deaf"`
	SelfMute  bool          `json:"self_mute"`
	SelfVideo bool          `json:"self_video"`
	Suppress  bool          `json:"suppress"`
	Asked     *time.Time    `json:"request_to_speak_timestamp"`
}

// object is the partial form, as a whole server lists it.
func (o *occupant) object() voiceStateObject {
	return voiceStateObject{
		ChannelID: &o.channel.id, UserID: o.account.ID, SessionID: cmp.Or(o.session, &session{id: o.account.ID}).id,
		Mute: o.muted, SelfDeaf: o.selfDeaf, SelfMute: o.selfMute, Suppress: o.suppressed, Asked: o.asked,
	}
}

func (g *guild) occupant(a *account) *occupant {
	return find(g.occupants, func(o *occupant) bool { return o.account == a })
}

func (c *channel) occupants() []*occupant {
	return slices.DeleteFunc(slices.Clone(c.guild.occupants), func(o *occupant) bool { return o.channel != c })
}

func (c *channel) hasVoice() bool { return c.kind == voiceChannel || c.kind == stageChannel }

// barrier is why someone cannot join, or empty.
func (c *channel) barrier(a *account) string {
	others := slices.DeleteFunc(c.occupants(), func(o *occupant) bool { return o.account == a })
	switch p := c.permissions(a); {
	case !c.hasVoice():
		return "is not a voice or stage channel"
	case !p.has(ViewChannel | Connect):
		return "needs the Connect permission"
	case c.userLimit > 0 && len(others) >= c.userLimit && !p.has(MoveMembers):
		return "is full"
	default:
		return ""
	}
}

// seat puts someone in a channel, out of any other in its server.
func (s *Server) seat(o *occupant) {
	g := o.channel.guild
	if old := g.occupant(o.account); old != nil {
		s.vacate(old)
	}
	o.suppressed = o.channel.kind == stageChannel || !o.channel.permissions(o.account).has(Speak)
	g.occupants = append(g.occupants, o)
	if o.session != nil && s.voiceStateLag > 0 {
		time.AfterFunc(s.voiceStateLag, func() { s.announceLate(o) })
	} else {
		s.announceVoice(o, o.object())
	}
	if o.session == nil {
		s.voice.Seat(parsed[id.Channel](o.channel.id), parsed[id.User](o.account.ID), o.channel.kind == stageChannel)
	} else {
		s.grantServer(o)
	}
}

func (s *Server) announceLate(o *occupant) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if o.channel.guild.occupant(o.account) == o {
		s.announceVoice(o, o.object())
	}
}

func (s *Server) unseat(o *occupant) {
	s.vacate(o)
	left := o.object()
	left.ChannelID = nil
	s.announceVoice(o, left)
}

func (s *Server) vacate(o *occupant) {
	g := o.channel.guild
	g.occupants = slices.DeleteFunc(g.occupants, func(other *occupant) bool { return other == o })
	if o.session == nil {
		s.voice.Unseat(parsed[id.Channel](o.channel.id), parsed[id.User](o.account.ID))
	} else {
		s.endVoice(o, voiceserver.Disconnected)
	}
}

func (s *Server) endVoice(o *occupant, code voiceserver.CloseCode) {
	s.voice.End(parsed[id.Guild](o.channel.guild.id), parsed[id.User](o.account.ID), code)
}

// unseatStranded takes out whoever has lost their channel, membership or gateway session.
func (s *Server) unseatStranded() {
	for _, g := range s.world.guilds {
		for _, o := range slices.Clone(g.occupants) {
			if !slices.Contains(s.world.channels, o.channel) || g.members[o.account.ID] == nil || o.session != nil && s.sessions[o.session.id] == nil {
				s.unseat(o)
			}
		}
	}
}

func (s *Server) announceVoice(o *occupant, state voiceStateObject) {
	g := o.channel.guild
	state.GuildID = g.id
	if m := g.members[o.account.ID]; m != nil {
		state.Member = new(m.object(&o.account.User, 0))
	}
	s.dispatchTo(intentVoiceStates, g, "VOICE_STATE_UPDATE", encode(state))
	s.notify()
}

type voiceServerUpdate struct {
	Token    string  `json:"token"`
	GuildID  string  `json:"guild_id"`
	Endpoint *string `json:"endpoint"`
}

func (s *Server) grantServer(o *occupant) {
	g := o.channel.guild
	grant := s.voice.Issue(voiceserver.Session{
		Guild: parsed[id.Guild](g.id), Channel: parsed[id.Channel](o.channel.id), User: parsed[id.User](o.account.ID),
		SessionID: o.session.id, Stage: o.channel.kind == stageChannel,
	})
	o.session.dispatch("VOICE_SERVER_UPDATE", encode(voiceServerUpdate{grant.Token, g.id, &grant.Endpoint}))
}

// parsed is for the playground's own ids, which are all valid.
func parsed[ID id.Guild | id.Channel | id.User](text string) ID {
	value, _ := id.Parse[ID](text)
	return value
}
