package playground

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"strconv"
	"strings"
)

const (
	intentGuilds      = 1 << 0
	intentVoiceStates = 1 << 7
	privilegedIntents = 1<<1 | 1<<8 | 1<<15 // members, presences, message content
	knownIntents      = 1<<17 - 1 | 1<<20 | 1<<21 | 1<<24 | 1<<25

	maxReplayFrames = 1024
)

// shard is an index and a count, as the gateway spells them.
type shard [2]int64

// carries reports whether g's events go to this shard. Direct messages go to the first.
func (h shard) carries(g *guild) bool {
	if g == nil {
		return h[0] == 0
	}
	id, _ := strconv.ParseInt(g.id, 10, 64)
	return id>>timestampShift%h[1] == h[0]
}

// session outlives its connection, collecting events for a resume.
type session struct {
	id         string
	shard      shard
	intents    int
	sequence   int
	replay     []frame
	connection *connection
}

func (n *session) dispatch(event string, data json.RawMessage) {
	n.sequence++
	f := frame{Op: opDispatch, Event: event, Sequence: n.sequence, Data: data}
	n.replay = keepLast(append(n.replay, f), maxReplayFrames)
	if n.connection != nil {
		n.connection.send(f)
	}
}

func keepLast[T any](items []T, n int) []T { return items[max(0, len(items)-n):] }

func (s *Server) dispatchGuildEvent(g *guild, event string, data json.RawMessage) {
	s.dispatchTo(intentGuilds, g, event, data)
}

func (s *Server) dispatchTo(intent int, g *guild, event string, data json.RawMessage) {
	for _, n := range s.sessions {
		if n.shard.carries(g) && n.intents&intent != 0 {
			n.dispatch(event, data)
		}
	}
}

func (s *Server) connectedGuilds() (count int) {
	for _, g := range s.world.guilds {
		for _, n := range s.sessions {
			if n.connection != nil && n.shard.carries(g) {
				count++
				break
			}
		}
	}
	return count
}

type identify struct {
	Token      string `json:"token"`
	Intents    *int   `json:"intents"`
	Shard      *shard `json:"shard"`
	Properties *none  `json:"properties"`
}

func (id identify) check() *Refusal {
	switch {
	case !isToken(id.Token):
		return hangUp(closeAuthenticationFailed, "Authentication failed")
	case id.Properties == nil:
		return hangUp(closeDecodeError, "Identify needs properties")
	case id.Intents == nil || *id.Intents&^knownIntents != 0:
		return hangUp(closeInvalidIntents, "Invalid intent(s)")
	case *id.Intents&privilegedIntents != 0:
		return hangUp(closeDisallowedIntents, "Disallowed intent(s)")
	case id.Shard != nil && (id.Shard[0] < 0 || id.Shard[0] >= id.Shard[1]):
		return hangUp(closeInvalidShard, "Invalid shard")
	}
	return nil
}

// isToken allows the "Bot " that discordgo leaves on a token in gateway frames.
func isToken(token string) bool { return strings.TrimPrefix(token, "Bot ") == Token }

func (s *Server) identify(c *connection, id identify) *Refusal {
	s.traffic.Identifies++
	if refusal := id.check(); refusal != nil {
		return refusal
	}
	n := &session{id: rand.Text(), shard: shard{0, 1}, intents: *id.Intents, connection: c}
	if id.Shard != nil {
		n.shard = *id.Shard
	}
	if inTurn, refusal := s.admit(n.shard); refusal != nil {
		return refusal
	} else if !inTurn {
		c.send(frame{Op: opInvalidSession, Data: encode(false)})
		return nil
	}
	if s.spoilOpening(c) {
		return nil
	}
	// A bot that starts afresh will not come back for the session that it lost.
	maps.DeleteFunc(s.sessions, func(_ string, old *session) bool {
		return old.connection == nil && old.shard[0] == n.shard[0]
	})
	s.unseatStranded()
	s.sessions[n.id], c.session = n, n
	s.traffic.Version, s.traffic.Intents = c.version, n.intents
	s.sendReady(n, c.version)
	s.notify()
	return nil
}

type readyEvent struct {
	Version     int                `json:"v"`
	User        User               `json:"user"`
	Guilds      []unavailableGuild `json:"guilds"`
	SessionID   string             `json:"session_id"`
	ResumeURL   string             `json:"resume_gateway_url"`
	Shard       shard              `json:"shard"`
	Application application        `json:"application"`
}

type unavailableGuild struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
}

type application struct {
	ID    string `json:"id"`
	Flags int    `json:"flags"`
}

func (s *Server) sendReady(n *session, version int) {
	ready := readyEvent{
		Version: version, User: s.world.bot.User, Guilds: []unavailableGuild{},
		SessionID: n.id, ResumeURL: s.gatewayURL() + resumePath, Shard: n.shard,
		Application: application{ID: s.ApplicationID()},
	}
	for _, g := range s.world.botGuilds() {
		if n.shard.carries(g) {
			ready.Guilds = append(ready.Guilds, unavailableGuild{ID: g.id, Unavailable: true})
		}
	}
	n.dispatch("READY", encode(ready))
	for _, g := range s.world.botGuilds() {
		if n.shard.carries(g) && n.intents&intentGuilds != 0 {
			n.dispatch("GUILD_CREATE", encode(s.world.guildObject(g)))
		}
	}
}

type resume struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  int    `json:"seq"`
}

func (s *Server) resume(c *connection, r resume) *Refusal {
	if s.traffic.Resumes++; !c.atResumeURL {
		s.traffic.StrayResumes++
	}
	n := s.sessions[r.SessionID]
	switch {
	case !isToken(r.Token):
		return hangUp(closeAuthenticationFailed, "Authentication failed")
	case s.spoilOpening(c):
		return nil
	case n == nil || r.Sequence < n.sequence-len(n.replay):
		c.send(frame{Op: opInvalidSession, Data: encode(false)})
		return nil
	case r.Sequence > n.sequence:
		return hangUp(closeInvalidSequence, "Invalid seq")
	}
	if n.connection != nil {
		s.disconnect(n.connection, closeUnknownError, true)
	}
	n.connection, c.session = c, n
	for _, missed := range keepLast(n.replay, n.sequence-r.Sequence) {
		c.send(missed)
	}
	n.dispatch("RESUMED", encode(none{}))
	s.notify()
	return nil
}
