package gateway

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"arbalest/bot/internal/discord/rest"
)

const (
	closeTimeout = time.Second
	// readBufferSize lets one system call take a burst of interactions. The default holds only one or two.
	readBufferSize = 64 << 10
)

// relay forwards frames between the socket to Discord and a discordgo session, which is at the other end of an in-memory pipe.
type relay struct {
	discord              *websocket.Conn
	sessionEnd, relayEnd net.Conn
	resume               []byte // sent in place of the session's identify, if there is one
	monitor              monitor
	received             bytes.Buffer // the latest frame from Discord; every frame reuses its memory
	writing              sync.Mutex   // a WebSocket takes one writer at a time
	sequence             atomic.Int64 // of the last event that was handled

	mu    sync.Mutex // held while an event is handled
	ended bool       // set under both mu and Gateway.mu
}

func dialRelay(ctx context.Context, url string, resume []byte, timeout time.Duration) (*relay, error) {
	socket, err := dial(ctx, url+"?v="+rest.Version+"&encoding=json", timeout)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoSocket, err)
	}
	r := &relay{discord: socket, resume: resume, monitor: monitor{timeout: timeout}}
	r.sessionEnd, r.relayEnd = net.Pipe()
	return r, nil
}

// dial ends with ctx even in the middle of the handshake, which a websocket.Dialer does not.
func dial(ctx context.Context, url string, timeout time.Duration) (*websocket.Conn, error) {
	stopClosing := func() bool { return true }
	defer func() { stopClosing() }()
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: timeout, ReadBufferSize: readBufferSize}
	dialer.NetDialContext = func(handshake context.Context, network, address string) (net.Conn, error) {
		socket, err := new(net.Dialer).DialContext(handshake, network, address)
		if err == nil {
			stopClosing = context.AfterFunc(ctx, func() { _ = socket.Close() })
		}
		return socket, err
	}
	socket, response, err := dialer.DialContext(ctx, url, nil) //nolint:bodyclose // the dialer has read and closed it
	if err != nil && response != nil {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	return socket, err
}

// run forwards frames until the connection ends. It returns the cause once the session has handled every event.
// Interactions go to onInteraction, and never to the session.
func (r *relay) run(onInteraction func(*interactionFrame)) error {
	session, err := acceptSession(r.relayEnd)
	if err != nil {
		return err
	}
	go r.forwardToDiscord(session)
	err = r.forwardToSession(session, onInteraction)
	// Closing without a close frame makes Discord keep the session for a resume.
	_ = r.discord.Close()
	awaitHandlers(session)
	return err
}

// awaitHandlers returns when the session has handled every frame that it was sent,
// because a write to a pipe returns only when the other end reads again or closes.
func awaitHandlers(session *websocket.Conn) {
	_ = session.WriteControl(websocket.PongMessage, nil, time.Time{})
}

// handle runs the handler of one event, unless the connection has ended. The resume then replays that event.
func (r *relay) handle(sequence int64, handler func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.ended {
		r.sequence.Store(sequence)
		handler()
	}
}

func (r *relay) forwardToSession(session *websocket.Conn, onInteraction func(*interactionFrame)) error {
	r.monitor.extendDeadline()
	sessionBusy := false // an interaction must not overtake the events that came before it
	for {
		data, err := r.readFromDiscord()
		if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
			return r.monitor.timeoutError()
		} else if err != nil {
			return err
		}
		if interaction := readInteraction(data); interaction != nil {
			if sessionBusy {
				awaitHandlers(session)
				sessionBusy = false
			}
			r.monitor.noteInteraction()
			onInteraction(interaction)
			continue
		}
		forward, err := r.monitor.inspect(data)
		if forward && err == nil {
			sessionBusy = true
			err = session.WriteMessage(websocket.TextMessage, data)
		}
		if err != nil {
			return err
		}
	}
}

// readFromDiscord returns the next frame, which is valid until the next call.
func (r *relay) readFromDiscord() ([]byte, error) {
	_ = r.discord.SetReadDeadline(r.monitor.deadline) // if the socket is closed, the read says so
	_, frame, err := r.discord.NextReader()
	if err != nil {
		return nil, err
	}
	r.received.Reset()
	_, err = r.received.ReadFrom(frame)
	return r.received.Bytes(), err
}

// forwardToDiscord never passes on the session's close frame, whose code would rule out a resume. It
// ignores failed writes, so that forwardToSession can still read Discord's close code.
func (r *relay) forwardToDiscord(session *websocket.Conn) {
	defer r.close()
	for {
		_, data, err := session.ReadMessage()
		if err != nil {
			return
		}
		switch f, ok := readFrame(data); {
		case ok && *f.Op == opIdentify && r.resume != nil:
			data = r.resume
		case ok && *f.Op == opHeartbeat: // the session's own sequence number leaves out the interactions
			data = fmt.Appendf(nil, `{"op":%d,"d":%d}`, opHeartbeat, r.sequence.Load())
		}
		_ = r.writeToDiscord(data)
	}
}

func (r *relay) writeToDiscord(data []byte) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	_ = r.discord.SetWriteDeadline(time.Now().Add(r.monitor.timeout)) // if the socket is closed, the write says so
	return r.discord.WriteMessage(websocket.TextMessage, data)
}

// closeNormally ends the session for good, so that the bot shows as offline at once.
func (r *relay) closeNormally() {
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = r.discord.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(closeTimeout))
	time.AfterFunc(closeTimeout, func() { _ = r.discord.Close() }) // unless Discord has hung up by then
}

func (r *relay) close() {
	_, _ = r.discord.Close(), r.relayEnd.Close() // either may be closed already
}
