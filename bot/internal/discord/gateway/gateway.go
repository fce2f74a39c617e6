// Package gateway keeps one shard connected to Discord. A discordgo session
// identifies, beats the heart and decodes events, but it does not hold the socket:
// on its own it can hang while opening, retries a rejected token for ever, is slow
// to notice a dead link, and identifies without limit. So each connection gets a
// new session behind a relay, and whether and where to connect again is decided here.
package gateway

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"arbalest/persistence/id"
)

const (
	answerWithin   = 15 * time.Second
	firstBackoff   = 250 * time.Millisecond
	longestBackoff = 30 * time.Second

	// For a Discord that takes each connection only to drop it.
	connectEvery = 5 * time.Second
	connectBurst = 10
)

// Options say where to connect and whom to tell. The callbacks run one at a
// time, in order, and must not block or call the Gateway.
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
	patience time.Duration // with each answer that Discord owes
	sends    *rate.Limiter

	mu   sync.Mutex
	open *discordgo.Session // nil between connections
}

func New(options Options) *Gateway {
	return &Gateway{options: options, patience: answerWithin, sends: rate.NewLimiter(sendsPerSecond, sendBurst)}
}

// Run connects to url and stays connected until ctx ends, or Discord refuses for good.
func (g *Gateway) Run(ctx context.Context, url string) error {
	var (
		mark     bookmark
		backoff  = firstBackoff
		connects = rate.NewLimiter(rate.Every(connectEvery), connectBurst)
	)
	for {
		reached, err := g.attend(ctx, url, &mark)
		g.options.OnLost()
		if fatal := fatalCause(err); fatal != nil || ctx.Err() != nil {
			return fatal
		}
		mark.after(reached, err)
		if backoff = min(2*backoff, longestBackoff); reached {
			backoff = firstBackoff
		}
		// Shards that were dropped together do not come back together.
		wait := max(backoff/2+rand.N(backoff/2), connects.Reserve().Delay())
		g.options.Log.Warn("not connected to Discord", "cause", err, "resumable", mark.resumable(), "retry_in", wait.Round(time.Millisecond))
		if !sleep(ctx, wait) {
			return nil
		}
	}
}

// attend sees one connection through, and reports whether the bot was reachable on it.
func (g *Gateway) attend(ctx context.Context, url string, mark *bookmark) (reached bool, err error) {
	if !mark.resumable() {
		if err := g.options.Turn(ctx); err != nil {
			return false, err
		}
	}
	r, err := dialRelay(ctx, mark.address(url), mark.resumeFrame(g.options.Token), g.patience)
	if err != nil {
		return false, err
	}
	defer r.close()
	defer context.AfterFunc(ctx, r.sayGoodbye)()
	session := newSession(g.options, r.sessionEnd, func(event *discordgo.Event) {
		r.mu.Lock()
		defer r.mu.Unlock()
		if !r.retired { // otherwise a resume brings it again
			mark.note(event)
			g.options.OnEvent(event)
		}
	})
	go g.admit(session, r)
	err = r.run()
	g.retire(r)
	return r.watch.ready, err
}

// admit opens a session, and lets the bot send on it unless its connection has ended meanwhile.
func (g *Gateway) admit(session *discordgo.Session, r *relay) {
	if session.Open() != nil {
		r.close()
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if !r.retired {
		g.open = session
	}
}

// retire comes before the session learns of the loss, as a send on a closed session can panic.
func (g *Gateway) retire(r *relay) {
	g.mu.Lock()
	defer g.mu.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()
	g.open, r.retired = nil, true
}

// sleep reports false if ctx ends first.
func sleep(ctx context.Context, wait time.Duration) bool {
	select {
	case <-time.After(wait):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
