package server

import (
	"context"

	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/task"
)

// session is the connection of a bridge that has been admitted.
type session struct {
	*Server
	client      *client
	crossbow    *pairing.Crossbow
	welcome     protocol.Welcome
	sent        protocol.Hunt // the last one sent
	huntChanged task.Signal
	ended       chan error // why the session must end
}

// end stops the session. If it is called twice, the first reason counts.
func (s *session) end(why error) {
	select {
	case s.ended <- why:
	default:
	}
}

// run returns why the session ended. Its reading goroutine lasts until the link is closed, and a shutdown waits for it.
func (s *session) run(ctx context.Context) error {
	if err := s.client.Send(s.welcome); err != nil {
		return err
	}
	// This comes before any pose is read, because a new hunt clears the pose, and the bridge sends one only when it changes.
	if err := s.sendHunt(ctx); err != nil {
		return err
	}
	s.connections.Go(func() { s.end(task.CatchPanic(func() error { return s.readMessages(ctx) })) })
	for {
		select {
		case why := <-s.ended:
			return why
		case why := <-s.crossbow.Dismissed():
			return &goodbyeError{Reason: why}
		case <-ctx.Done():
			return ctx.Err()
		case <-s.huntChanged:
		}
		if err := s.sendHunt(ctx); err != nil {
			return err
		}
	}
}

// sendHunt sends nothing if the hunt is as it was.
func (s *session) sendHunt(ctx context.Context) error {
	hunt, err := s.crossbow.Hunt(ctx)
	if err != nil || hunt.Same(s.sent) {
		return err
	}
	s.sent = hunt
	return s.client.Send(hunt)
}

func (s *session) readMessages(ctx context.Context) error {
	for {
		message, err := s.client.Receive()
		switch m := message.(type) {
		case protocol.Intent:
			channel, _ := s.Channel(s.crossbow.Guild, s.crossbow.Channel)
			err = s.client.Send(s.answer(m, s.crossbow.Play(ctx, m, channel.Parent)))
		case protocol.Pose:
			s.crossbow.SetPose(m)
		case protocol.Hello:
			err = &goodbyeError{Reason: protocol.BadMessage, Message: "a second hello"}
		}
		if err != nil {
			return err
		}
	}
}
