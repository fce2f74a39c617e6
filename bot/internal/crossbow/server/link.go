package server

import (
	"errors"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/crossbow/socket"
	"arbalest/bot/internal/text"
)

const (
	// Twice what a bridge sends, and all that it may have sent during the longest stall.
	framesPerSecond = 2 * rate.Limit(time.Second/protocol.PoseEvery)
	frameBurst      = 400
)

// link carries the protocol's messages, for one reader and any number of writers. It is a programLink, a relayedLink or a page.Bridge.
type link interface {
	Receive() (protocol.ToBot, error)
	Send(protocol.ToBridge) error
	// Close may be called again, and ends any Receive or Send.
	Close()
}

// client is a bridge that has connected.
type client struct {
	link
	hello protocol.Hello // zero until receiveHello
}

func (c *client) receiveHello() error {
	message, err := c.Receive()
	if err != nil {
		return err
	}
	hello, ok := message.(protocol.Hello)
	if !ok {
		return &goodbyeError{Reason: protocol.BadMessage, Message: "the first message must be a hello"}
	}
	c.hello = hello
	return nil
}

// words are in the language that the hello named.
func (c *client) words() *text.Printer { return catalogue().For(c.hello.Language, "") }

// programLink is the link to a crossbow program that has dialled this process.
type programLink struct{ conn *socket.Conn }

func newProgramLink(conn *websocket.Conn) link {
	return &programLink{conn: socket.New(conn, framesPerSecond, frameBurst)}
}

// Receive skips messages of unknown types, which a newer bridge may send.
func (p *programLink) Receive() (protocol.ToBot, error) {
	for {
		kind, data, err := p.conn.Read()
		if err != nil {
			return nil, err
		}
		switch message, err := protocol.DecodeToBot(data); {
		case errors.Is(err, protocol.ErrVersion):
			return nil, &goodbyeError{Reason: protocol.BadVersion}
		case errors.Is(err, protocol.ErrUnknownType):
		case err != nil:
			return nil, badMessage(err)
		case kind != websocket.TextMessage:
			return nil, &goodbyeError{Reason: protocol.BadMessage, Message: "messages are text frames"}
		default:
			return message, nil
		}
	}
}

func (p *programLink) Send(message protocol.ToBridge) error {
	data, err := protocol.Encode(message)
	if err != nil {
		return err
	}
	return p.conn.Write(data)
}

func (p *programLink) Close() { p.conn.Close() }
