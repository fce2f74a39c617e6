package bridge

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"arbalest/bot/internal/crossbow/protocol"
)

const (
	dialTimeout  = 15 * time.Second
	writeTimeout = 5 * time.Second
	closeTimeout = time.Second
)

// socket is a WebSocket that carries protocol messages, for one reader and one writer.
type socket struct{ conn *websocket.Conn }

func dial(ctx context.Context, dialer *websocket.Dialer, url string) (socket, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, response, err := dialer.DialContext(ctx, url, nil)
	if errors.Is(err, websocket.ErrBadHandshake) {
		return socket{}, fmt.Errorf("got HTTP status %d instead of a WebSocket (a proxy must pass upgrades on)", response.StatusCode)
	}
	if err != nil {
		return socket{}, err
	}
	s := socket{conn}
	conn.SetReadLimit(protocol.MaxSize)
	conn.SetPongHandler(func(string) error { return s.extendReadDeadline() })
	return s, nil
}

func (s socket) extendReadDeadline() error {
	return s.conn.SetReadDeadline(time.Now().Add(protocol.IdleTimeout))
}

// receive returns the next message. It skips unknown types, which a newer bot may send, and
// turns a goodbye into a GoodbyeError.
func (s socket) receive() (protocol.ToBridge, error) {
	for {
		_ = s.extendReadDeadline() // if this fails, the read fails too, after it has returned what is buffered
		_, data, err := s.conn.ReadMessage()
		if err != nil {
			return nil, err
		}
		message, err := protocol.DecodeToBridge(data)
		if goodbye, ok := message.(protocol.Goodbye); ok {
			return nil, &GoodbyeError{goodbye}
		}
		if errors.Is(err, protocol.ErrVersion) {
			return nil, &GoodbyeError{protocol.Goodbye{Reason: protocol.BadVersion}}
		}
		if !errors.Is(err, protocol.ErrUnknownType) {
			return message, err
		}
	}
}

func (s socket) send(message protocol.ToBot) error {
	data, err := protocol.Encode(message)
	if err != nil {
		return err
	}
	if err := s.conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	return s.conn.WriteMessage(websocket.TextMessage, data)
}

func (s socket) ping() error {
	return s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout))
}

// closeSoon closes the socket after a delay, so that the reader can finish the messages that have already arrived.
func (s socket) closeSoon() { time.AfterFunc(closeTimeout, func() { _ = s.conn.Close() }) }

// close has no errors to report: the socket may be dead or closed already.
func (s socket) close() {
	_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""), time.Now().Add(closeTimeout))
	_ = s.conn.Close()
}

var socketSchemes = map[string]string{"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}

// SocketURL returns the URL of a bot's crossbow socket, given the bot's web address or that URL
// itself. Two addresses name the same server only if their socket URLs are equal.
func SocketURL(server string) (string, error) {
	u, err := url.Parse(server)
	if err != nil || socketSchemes[u.Scheme] == "" || u.Hostname() == "" || u.User != nil || u.RawQuery != "" {
		return "", fmt.Errorf("%q is not a bot's address, such as https://bot.example.org; copy it from /crossbow pair", server)
	}
	prefix := strings.TrimSuffix(strings.TrimRight(u.Path, "/"), protocol.Route)
	socket := url.URL{Scheme: socketSchemes[u.Scheme], Host: strings.ToLower(u.Host), Path: prefix + protocol.Route}
	return socket.String(), nil
}

// GoodbyeError means that the bot closed the connection and gave a reason.
type GoodbyeError struct{ protocol.Goodbye }

// PairAdvice ends an error that a new pairing would mend.
const PairAdvice = "run /crossbow pair in Discord and use the command that it gives"

var goodbyeExplanations = map[protocol.Reason]string{
	protocol.BadCode:        "the pairing code is wrong, used or expired; " + PairAdvice + ", or leave out --pair if this crossbow is paired already",
	protocol.TooManyGuesses: "too many wrong pairing codes were tried; wait a few minutes, then " + PairAdvice,
	protocol.Revoked:        "this crossbow is no longer paired; " + PairAdvice,
	protocol.Replaced:       "another bridge has taken this one's place; stop that one before you start this one again",
	protocol.BadVersion:     "this bridge and the bot speak different versions; update the older of the two",
}

func (e *GoodbyeError) Error() string {
	why, known := goodbyeExplanations[e.Reason]
	if !known {
		why = "the bot hung up: " + string(e.Reason)
	}
	if e.Message == "" {
		return why
	}
	return fmt.Sprintf("%s (the bot says %q)", why, e.Message)
}
