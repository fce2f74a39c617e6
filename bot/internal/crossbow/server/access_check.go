package server

import (
	"context"

	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/discord/access"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/view"
)

// Each connection with a valid key spends one of the shard's few requests for members, ahead of all
// other checks. These limits, for each minute, leave most of the requests to those others.
const (
	admissionsByMember = 5
	admissionsOverall  = 15
)

// admit checks the member's access and connects the crossbow. It sends nothing yet.
func (srv *Server) admit(c *client, claim pairing.Claim) (*session, error) {
	ctx, cancel := context.WithTimeout(srv.connections.ctx, handshakeWithin)
	defer cancel()
	if err := srv.checkAccess(ctx, claim.ChannelMember); err != nil {
		return nil, err
	}
	crossbow, token, err := srv.Crossbows.Connect(ctx, claim)
	if err != nil {
		return nil, orBadCode(err, c.hello)
	}
	channel, _ := srv.Channel(claim.Guild, claim.Channel)
	welcome := protocol.Welcome{Version: protocol.Version, Token: token, Member: claim.Member.Name, Channel: channel.Name}
	return &session{Server: srv, client: c, crossbow: crossbow, welcome: welcome, huntChanged: task.NewSignal(), ended: make(chan error, 1)}, nil
}

func (srv *Server) checkAccess(ctx context.Context, who view.ChannelMember) error {
	// A bridge may retry for days while its channel is hidden, and must not use up the admissions of others.
	if channel, _ := srv.Channel(who.Guild, who.Channel); channel.HiddenFromBot {
		return unavailable("bridge.hidden_from_bot")
	}
	if !srv.admissions.take(who.Member.ID, srv.Now()) {
		return unavailable("bridge.too_often")
	}
	switch srv.Access.Check(ctx, who) {
	case access.Granted:
		return nil
	case access.TimedOut:
		return unavailable("bridge.timed_out")
	case access.HiddenFromBot:
		return unavailable("bridge.hidden_from_bot")
	case access.Lost:
		if err := srv.unpair(ctx, who); err != nil {
			return err
		}
		return &goodbyeError{Reason: protocol.Revoked, key: "bridge.lost_channel"}
	default:
		return unavailable("bridge.no_discord")
	}
}

// accessCheck ends the session when its member may no longer play, or has not been confirmed for too long.
func (s *session) accessCheck() access.Subscription {
	return access.Subscription{
		ChannelMember:  s.crossbow.ChannelMember,
		OnTrustExpired: func() { s.end(unavailable("bridge.no_discord")) },
		OnResult: func(ctx context.Context, level access.Level) {
			switch level {
			case access.Unknown, access.Granted:
			case access.TimedOut:
				s.end(unavailable("bridge.timed_out"))
			case access.HiddenFromBot:
				s.end(unavailable("bridge.hidden_from_bot"))
			case access.Lost:
				// Unpairing dismisses the crossbow. If it fails, the next hello tries again.
				if err := s.unpair(ctx, s.crossbow.ChannelMember); err != nil {
					s.end(err)
				}
			}
		},
	}
}

func (srv *Server) unpair(ctx context.Context, who view.ChannelMember) error {
	if err := srv.Crossbows.Unpair(ctx, host.Actor{Guild: who.Guild, Channel: who.Channel}, who.Member.ID); !host.Refused(err, hunt.NotPaired) {
		return err
	}
	return nil
}
