package server

import (
	"context"
	"fmt"

	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/crossbow/socket"
	"arbalest/persistence/id"
)

// Call carries a bridge's messages between the process that has its socket and the one that owns its guild.
// So a channel's reservation, its poses and the checks on its member all stay with the owner of the shard.
type Call interface {
	Send([]byte) error
	Receive(context.Context) ([]byte, error)
	Close()
}

func sendOverCall(call Call, message protocol.Message) error {
	data, err := protocol.Encode(message)
	if err != nil {
		return err
	}
	return call.Send(data)
}

// forward passes messages each way, and returns the goodbye that the bridge is to get.
func (h *Handler) forward(c *client, guild id.Guild) error {
	call := h.Router.CallOwner(guild)
	if call == nil {
		return unavailable("bridge.no_discord")
	}
	defer call.Close()
	ctx, stop := context.WithCancelCause(h.connections.ctx)
	defer stop(nil)
	h.connections.Go(func() { // it lasts until the socket is closed
		message, err := protocol.ToBot(c.hello), error(nil)
		for err == nil && sendOverCall(call, message) == nil {
			message, err = c.Receive()
		}
		if err != nil {
			stop(err)
		}
	})
	for {
		data, err := call.Receive(ctx)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		} else if err != nil {
			return unavailable("bridge.no_discord")
		}
		message, err := protocol.DecodeToBridge(data)
		if goodbye, last := message.(protocol.Goodbye); last {
			return &goodbyeError{Reason: goodbye.Reason, Message: goodbye.Message}
		} else if err == nil {
			err = c.Send(message)
		}
		if err != nil {
			return err
		}
	}
}

// ServeCall serves a bridge whose socket is in another process.
func (srv *Server) ServeCall(call Call) {
	c := &client{link: &relayedLink{call: call}}
	srv.serveAndClose(c, func() error {
		stop := context.AfterFunc(srv.connections.ctx, c.Close) // so that a shutdown does not wait for the hello
		err := c.receiveHello()
		stop()
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(srv.connections.ctx, handshakeWithin)
		defer cancel()
		claim, err := claimFor(ctx, srv.Crossbows, c.hello)
		if err != nil {
			return orBadCode(err, c.hello)
		}
		return srv.serve(c, claim)
	})
}

// relayedLink is the link to a bridge that has dialled another process, which has checked its messages' size and rate.
type relayedLink struct{ call Call }

func (r *relayedLink) Receive() (protocol.ToBot, error) {
	data, err := r.call.Receive(context.Background()) // the call ends by itself if the other process goes silent
	if err != nil {
		return nil, fmt.Errorf("%w: %w", socket.ErrClosed, err)
	}
	return protocol.DecodeToBot(data)
}

func (r *relayedLink) Send(message protocol.ToBridge) error {
	if err := sendOverCall(r.call, message); err != nil {
		return fmt.Errorf("%w: %w", socket.ErrClosed, err)
	}
	return nil
}

func (r *relayedLink) Close() { r.call.Close() }
