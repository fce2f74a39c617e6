package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"arbalest/bot/internal/discord/rest"
)

const (
	// Closing sends its frame at once and then sleeps for a second, which nobody need wait for.
	closeWithin = 50 * time.Millisecond

	intents = discordgo.IntentGuilds | discordgo.IntentGuildVoiceStates
)

var (
	errStuck = errors.New("the gateway did not become ready in time")
	errLost  = errors.New("the connection was lost")
)

func init() { discordgo.APIVersion, discordgo.Logger = rest.Version, overhear }

// link is one discordgo session. Opened again, it resumes where it left off.
type link struct {
	session  *discordgo.Session
	socket   atomic.Pointer[net.Conn] // of the latest attempt, if it got that far
	ready    chan struct{}
	lost     chan struct{}
	patience time.Duration
}

func newLink(url string, options Options, patience time.Duration) *link {
	l := &link{patience: patience, ready: make(chan struct{}, 1), lost: make(chan struct{}, 1)}
	l.session, _ = discordgo.New("Bot " + options.Token) // it never fails
	l.session.Identify.Intents = intents
	l.session.Identify.Shard = &[2]int{options.Shard.ID, max(options.Shard.Count, 1)}
	l.session.LogLevel = discordgo.LogInformational // see overhear
	l.session.ShouldReconnectOnError = false
	l.session.StateEnabled = false
	l.session.SyncEvents = true
	l.session.Compress = false
	l.session.Client = &http.Client{Transport: knownAddress(url)}
	l.session.Dialer = &websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: patience, NetDialContext: l.dial}
	l.session.AddHandler(func(_ *discordgo.Session, _ *discordgo.Disconnect) { signal(l.lost) })
	l.session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type == "READY" || event.Type == "RESUMED" {
			signal(l.ready)
		}
		options.OnEvent(event)
	})
	return l
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// dial keeps the socket, as closing it is the only way to interrupt a session.
func (l *link) dial(ctx context.Context, network, address string) (net.Conn, error) {
	socket, err := new(net.Dialer).DialContext(ctx, network, address)
	if err == nil {
		l.socket.Store(&socket)
	}
	return socket, err
}

func (l *link) dialled() bool { return l.socket.Load() != nil }

func (l *link) cut() {
	if socket := l.socket.Load(); socket != nil {
		_ = (*socket).Close()
	}
}

func (l *link) open(ctx context.Context) error {
	l.socket.Store(nil)
	select {
	case <-l.lost: // discordgo can report one loss twice
	default:
	}
	opened := make(chan error, 1)
	go func() { opened <- l.session.Open() }()
	select {
	case err := <-opened:
		return err
	case <-time.After(l.patience):
		l.cut()
		return errStuck
	case <-ctx.Done():
		l.cut()
		return ctx.Err()
	}
}

// wait returns when an open connection ends, and reports whether it had become ready.
func (l *link) wait(ctx context.Context) (reached bool, err error) {
	stuck := time.After(l.patience)
	for {
		select {
		case <-l.ready:
			reached, stuck = true, nil
		case <-l.lost:
			return reached, errLost
		case <-stuck:
			l.cut()
			return false, errStuck
		case <-ctx.Done():
			go l.session.Close()
			time.Sleep(closeWithin)
			l.cut()
			return reached, ctx.Err()
		}
	}
}

// knownAddress answers the one request that a session makes, for the gateway's
// address, which it would otherwise ask of discord.com whatever the configuration says.
type knownAddress string

func (url knownAddress) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]string{"url": string(url)})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}
