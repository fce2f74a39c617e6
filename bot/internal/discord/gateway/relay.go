package gateway

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"arbalest/bot/internal/discord/rest"
)

const goodbyeWithin = time.Second

// relay carries frames between one socket to Discord and one session, which is at the end of a pipe.
type relay struct {
	discord         *websocket.Conn
	sessionEnd, own net.Conn
	resume          []byte // sent in place of the session's identify, if there is one
	watch           watch

	mu      sync.Mutex // held while an event is handled
	retired bool       // set under both mu and Gateway.mu
}

func dialRelay(ctx context.Context, url string, resume []byte, patience time.Duration) (*relay, error) {
	socket, err := dial(ctx, url+"?v="+rest.Version+"&encoding=json", patience)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoSocket, err)
	}
	r := &relay{discord: socket, resume: resume, watch: watch{patience: patience}}
	r.sessionEnd, r.own = net.Pipe()
	return r, nil
}

// dial ends with ctx even in the middle of the handshake, which a websocket.Dialer does not.
func dial(ctx context.Context, url string, patience time.Duration) (*websocket.Conn, error) {
	keep := func() bool { return true }
	defer func() { keep() }()
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: patience}
	dialer.NetDialContext = func(handshake context.Context, network, address string) (net.Conn, error) {
		socket, err := new(net.Dialer).DialContext(handshake, network, address)
		if err == nil {
			keep = context.AfterFunc(ctx, func() { _ = socket.Close() })
		}
		return socket, err
	}
	socket, response, err := dialer.DialContext(ctx, url, nil) //nolint:bodyclose // the dialer has read and closed it
	if err != nil && response != nil {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	return socket, err
}

// run returns why the connection ended, once the session has dealt with every event.
func (r *relay) run() error {
	session, err := acceptSession(r.own)
	if err != nil {
		return err
	}
	go r.carryOut(session)
	err = r.carryIn(session)
	// With no close frame, so that Discord keeps the session.
	_ = r.discord.Close()
	// A write to a pipe returns only when the other end reads again, or has gone.
	_ = session.WriteControl(websocket.PongMessage, nil, time.Time{})
	return err
}

func (r *relay) carryIn(session *websocket.Conn) error {
	r.watch.expect()
	for {
		_ = r.discord.SetReadDeadline(r.watch.deadline) // if the socket is closed, the read says so
		_, data, err := r.discord.ReadMessage()
		if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
			return r.watch.overdue()
		} else if err != nil {
			return err
		}
		show, err := r.watch.see(data)
		if show && err == nil {
			err = session.WriteMessage(websocket.TextMessage, data)
		}
		if err != nil {
			return err
		}
	}
}

// carryOut never passes on the session's close frame, whose code would forfeit the resume.
// A write that fails is left for carryIn to notice, which may yet read Discord's close code.
func (r *relay) carryOut(session *websocket.Conn) {
	defer r.close()
	for {
		_, data, err := session.ReadMessage()
		if err != nil {
			return
		}
		if f, ok := readFrame(data); ok && *f.Op == opIdentify && r.resume != nil {
			data = r.resume
		}
		_ = r.discord.SetWriteDeadline(time.Now().Add(r.watch.patience))
		_ = r.discord.WriteMessage(websocket.TextMessage, data)
	}
}

// sayGoodbye ends the session for good, so that the bot shows as offline at once.
func (r *relay) sayGoodbye() {
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = r.discord.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(goodbyeWithin))
	time.AfterFunc(goodbyeWithin, func() { _ = r.discord.Close() }) // unless Discord has hung up by then
}

func (r *relay) close() {
	_, _ = r.discord.Close(), r.own.Close() // either may be closed already
}
