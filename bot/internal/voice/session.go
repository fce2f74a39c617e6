package voice

import (
	"context"
	"encoding/json"
	"errors"
	"sync/atomic"
	"time"

	"arbalest/bot/internal/voice/dave"
	"arbalest/persistence/id"
)

const handshakeLimit = 10 * time.Second

var errSlowHandshake = errors.New("the handshake took too long")

// session is what lasts from one identify through all its resumes.
type session struct {
	*Conn
	maxDAVE int
	lastSeq atomic.Int64
	media   *media
}

// visit is a session's time on one socket.
type visit struct {
	*session
	socket    *socket
	hangUp    context.CancelCauseFunc
	handshake *time.Timer
	live      bool        // the server has described or resumed the session
	beating   bool        // the heartbeat has started
	unacked   atomic.Bool // its last beat has had no answer
}

func (s *session) described() bool { return s.media != nil && s.media.aead != nil }

func (s *session) release() {
	if s.media != nil {
		s.media.close()
	}
	s.status.set(Offline, nil)
}

// attend identifies or resumes on a new socket and serves it until it fails.
func (s *session) attend() error {
	ctx, hangUp := context.WithCancelCause(s.life)
	defer hangUp(nil)
	v := &visit{session: s, hangUp: hangUp}
	v.handshake = time.AfterFunc(handshakeLimit, func() { hangUp(errSlowHandshake) })
	defer v.handshake.Stop()

	var err error
	if v.socket, err = s.openSocket(ctx); err != nil {
		hangUp(err)
		return context.Cause(ctx)
	}
	s.workers.Go(func() {
		<-ctx.Done()
		if s.life.Err() != nil {
			v.socket.sayGoodbye()
		}
		_ = v.socket.ws.Close()
	})
	defer s.setLink(nil)
	v.socket.send(s.opening())
	hangUp(v.serve(ctx))
	return context.Cause(ctx)
}

func (s *session) opening() outgoing {
	who := credentials{s.config.Guild, string(s.config.SessionID), string(s.config.Token)}
	if s.described() {
		return resume{who, s.lastSeq.Load()}
	}
	return identify{who, s.config.User, s.maxDAVE}
}

func (v *visit) serve(ctx context.Context) error {
	for {
		m, err := v.socket.read()
		if err != nil {
			return err
		}
		if m.seq != noSeq {
			v.lastSeq.Store(m.seq) // the last and not the largest, as it wraps
		}
		if err := v.handle(ctx, m); err != nil {
			return err
		}
		v.showState()
	}
}

func (v *visit) handle(ctx context.Context, m incoming) error {
	switch m.op {
	case opHello:
		return v.onHello(ctx, m.body)
	case opReady:
		return v.onReady(ctx, m.body)
	case opDescription:
		return v.onDescription(m.body)
	case opResumed:
		v.goLive()
	case opHeartbeatAck:
		v.unacked.Store(false)
	case opClientsConnect, opClientDisconnect:
		v.onRoster(m)
	default:
		return v.relay(v.dave.Handle(dave.Message{Op: dave.Op(m.op), Body: m.body}))
	}
	return nil
}

func (v *visit) relay(replies []dave.Message, err error) error {
	for _, reply := range replies {
		v.socket.sendDAVE(reply)
	}
	switch {
	case errors.Is(err, dave.ErrBroken):
		return v.quit(BrokenGroup, err)
	case err != nil:
		return v.quit(Incompatible, err)
	}
	return nil
}

// quit ends the whole connection, so that the server is told and awaits no resume.
func (v *visit) quit(reason Reason, cause error) error {
	err := because(reason, cause)
	v.end(err)
	return err
}

func (v *visit) onRoster(m incoming) {
	var change rosterChange
	if json.Unmarshal(m.body, &change) != nil {
		return
	}
	if m.op == opClientDisconnect {
		if user, err := id.Parse[id.User](change.Departed); err == nil {
			v.status.depart(user)
		}
		return
	}
	var users []id.User
	for _, text := range change.Arrived {
		if user, err := id.Parse[id.User](text); err == nil && user != v.config.User {
			users = append(users, user)
		}
	}
	v.status.arrive(users)
}
