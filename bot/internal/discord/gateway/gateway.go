// Package gateway keeps the bot connected to Discord. discordgo speaks the
// protocol; this supervises it, because on its own it can hang while opening,
// retries a rejected token for ever, and identifies without limit.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"arbalest/persistence/id"
)

const (
	readyWithin    = 15 * time.Second
	firstBackoff   = 250 * time.Millisecond
	longestBackoff = 30 * time.Second

	// Discord resets the token of a bot that identifies 1,000 times in a day. This allows 308, and overhear 154 more.
	connectEvery = 5 * time.Minute
	connectBurst = 20

	// Discord allows 120 sends a minute. This leaves 40 for heartbeats.
	sendsPerSecond = 1
	sendBurst      = 20
)

// Errors that connecting again cannot mend.
var (
	ErrTokenRejected = errors.New("Discord rejected the token")     //nolint:staticcheck // a name
	ErrRefused       = errors.New("Discord refused the connection") //nolint:staticcheck // a name
)

// ErrNotSent means that the bot is not connected, or has sent all it may for now.
var ErrNotSent = errors.New("the gateway cannot send now")

// Options say where to connect and whom to tell. The callbacks run on the
// socket's goroutine, in order, and must not block or call the Gateway.
type Options struct {
	Token string
	Shard id.Shard
	// Turn returns when the shard may identify. It is called before every identify and never before
	// a resume. After an error it is called again. Every Gateway of a token shares one Pacer's turns.
	Turn func(context.Context) error
	// OnEvent gets every event, of which READY and RESUMED mean that the bot is reachable.
	OnEvent func(*discordgo.Event)
	OnLost  func()
	Log     *slog.Logger
}

// Gateway is safe for concurrent use.
type Gateway struct {
	options  Options
	open     atomic.Pointer[discordgo.Session] // nil between connections
	sends    *rate.Limiter
	patience time.Duration // with a connection that is not ready
}

func New(options Options) *Gateway {
	return &Gateway{options: options, patience: readyWithin, sends: rate.NewLimiter(sendsPerSecond, sendBurst)}
}

// Run connects to url and stays connected until ctx ends, or Discord refuses for good.
func (g *Gateway) Run(ctx context.Context, url string) error {
	var (
		current  *link
		backoff  = firstBackoff
		connects = rate.NewLimiter(rate.Every(connectEvery), connectBurst)
	)
	for ctx.Err() == nil {
		if current == nil {
			current = newLink(url, g.options, g.patience)
		}
		reached, err := g.attend(ctx, current)
		if fatal := fatalCause(err); fatal != nil || ctx.Err() != nil {
			return fatal
		}
		wait := backoff
		if current.dialled() {
			wait = max(wait, connects.Reserve().Delay())
		}
		if reached {
			backoff = firstBackoff
		} else {
			// A session that got nowhere may be deadlocked, so the next try starts afresh.
			current, backoff = nil, min(2*backoff, longestBackoff)
		}
		g.options.Log.Warn("not connected to Discord", "cause", err, "retry_in", wait.Round(time.Millisecond))
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return nil
}

// attend sees one connection through, and reports whether the bot was reachable on it.
func (g *Gateway) attend(ctx context.Context, l *link) (reached bool, err error) {
	defer g.options.OnLost()
	defer l.cut()
	if !l.dialled() && g.options.Turn != nil {
		if err := g.options.Turn(ctx); err != nil {
			return false, err
		}
	}
	if err := l.open(ctx); err != nil {
		return false, err
	}
	g.open.Store(l.session)
	defer g.open.Store(nil)
	return l.wait(ctx)
}

func fatalCause(err error) error {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	switch {
	case !ok:
		return nil
	case closed.Code == 4004:
		return ErrTokenRejected
	case closed.Code == 4011:
		return fmt.Errorf("%w with code 4011: the bot is in too many servers for its shards; raise discord.shard_count", ErrRefused)
	case closed.Code >= 4010 && closed.Code <= 4014:
		return fmt.Errorf("%w with code %d: %s", ErrRefused, closed.Code, closed.Text)
	default:
		return nil
	}
}

// RequestMembers asks which of up to 100 users are in a server. This form needs no privileged intent.
func (g *Gateway) RequestMembers(guild id.Guild, users []id.User, nonce string) error {
	session := g.open.Load()
	if session == nil || !g.sends.Allow() {
		return ErrNotSent
	}
	ids := make([]string, len(users))
	for i, user := range users {
		ids[i] = user.String()
	}
	return session.RequestGuildMembersList(guild.String(), ids, 0, nonce, false)
}

// SetVoiceChannel asks to be put in a voice or stage channel, deafened, or with 0 to leave.
func (g *Gateway) SetVoiceChannel(guild id.Guild, channel id.Channel) error {
	session := g.open.Load()
	if session == nil || !session.TryRLock() { // it is locked for a whole second while closing
		return ErrNotSent
	}
	// Without a socket the call below would panic, and leave every later write blocked.
	defer session.RUnlock()
	if !session.DataReady || !g.sends.Allow() {
		return ErrNotSent
	}
	var target string
	if channel != 0 {
		target = channel.String()
	}
	return session.ChannelVoiceJoinManual(guild.String(), target, false, true)
}
