// Package dock is the bot's end of the crossbow's WebSocket. It lets a bridge
// in, takes its intents to the host and its hunt back, and sends it away when
// its member loses the channel.
package dock

import (
	"context"
	"log/slog"
	"maps"
	"net/http"
	"net/netip"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/prometheus/client_golang/prometheus"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// Discord is what the dock needs to know of servers.
type Discord interface {
	// Access says which members of one server still have their channels.
	Access(ctx context.Context, guild id.Guild, seats []view.Seat) map[view.Seat]view.Access
	Channel(guild id.Guild, channel id.Channel) (view.Channel, bool)
	OnChannelsChanged(func(id.Guild))
}

// Options are all required.
type Options struct {
	Host    *host.Host
	Discord Discord
	Now     func() time.Time
	Log     *slog.Logger
}

// Dock is an http.Handler for wire.Route.
type Dock struct {
	Options
	words   *text.Printer
	lobby   lobby
	guesses tally[netip.Prefix]
	visits  tally[id.User]
	life    context.Context
	end     context.CancelFunc
	sockets sync.WaitGroup
	wake    chan struct{} // for the patrol

	mu       sync.Mutex
	sessions map[id.Guild]map[*session]bool
	doubted  map[id.Guild]bool // to ask Discord about again
}

func New(o Options) *Dock {
	d := &Dock{
		Options: o, words: text.English(), wake: make(chan struct{}, 1),
		guesses:  tally[netip.Prefix]{window: guessWindow, each: guessesByAddress, overall: guessesOverall},
		visits:   tally[id.User]{window: time.Minute, each: visitsByMember, overall: visitsOverall},
		sessions: map[id.Guild]map[*session]bool{}, doubted: map[id.Guild]bool{},
	}
	d.life, d.end = context.WithCancel(context.Background())
	o.Host.Listen(d.onNotice)
	o.Discord.OnChannelsChanged(d.doubt)
	return d
}

// Run keeps watch over who may stay until ctx ends. It then says goodbye to every bridge, and waits for them.
func (d *Dock) Run(ctx context.Context) {
	d.patrol(ctx)
	d.mu.Lock()
	d.end()
	d.mu.Unlock()
	d.sockets.Wait()
}

func (d *Dock) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !websocket.IsWebSocketUpgrade(r) {
		http.Error(w, d.words.Say("dock.not_a_bridge"), http.StatusUpgradeRequired)
		return
	}
	if !d.open() {
		http.Error(w, d.words.Say("dock.stopping"), http.StatusServiceUnavailable)
		return
	}
	defer d.sockets.Done()
	// By default an Upgrader refuses a browser whose page is from another origin. A bridge names none.
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	socket := newSocket(conn)
	defer socket.close()
	d.sayGoodbye(socket, d.attend(socket, origin(r)))
}

// open counts a socket in, unless the dock has closed. net/http forgets a hijacked connection.
func (d *Dock) open() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.life.Err() == nil {
		d.sockets.Add(1)
	}
	return d.life.Err() == nil
}

// attend returns why the connection is over.
func (d *Dock) attend(socket *socket, from netip.Prefix) (err error) {
	s, err := d.greet(socket, from)
	if err != nil {
		return err
	}
	log := d.Log.With("guild", s.crossbow.Guild, "channel", s.crossbow.Channel, "member", s.crossbow.Member.ID)
	log.Info("a crossbow has connected")
	defer func() { log.Info("a crossbow has gone", "cause", err) }()
	defer s.crossbow.Close()
	defer d.enrol(s)()
	return s.run(d.life)
}

func (d *Dock) enrol(s *session) (strike func()) {
	guild := s.crossbow.Guild
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.sessions[guild] == nil {
		d.sessions[guild] = map[*session]bool{}
	}
	d.sessions[guild][s] = true
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		if delete(d.sessions[guild], s); len(d.sessions[guild]) == 0 {
			delete(d.sessions, guild)
			delete(d.doubted, guild)
		}
	}
}

func (d *Dock) sessionsIn(guild id.Guild) []*session {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Collect(maps.Keys(d.sessions[guild]))
}

func (d *Dock) onNotice(n host.Notice) {
	if n.Match == "" {
		return
	}
	for _, s := range d.sessionsIn(n.Guild) {
		if s.crossbow.Channel == n.Channel {
			signal(s.stale)
		}
	}
}

// signal never blocks: those that come before the last is taken are one.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// survive keeps a panic to the connection or the check that caused it.
func (d *Dock) survive() {
	if cause := recover(); cause != nil {
		d.Log.Error("panic while serving a crossbow", "cause", cause, "stack", string(debug.Stack()))
	}
}

// Collector is the dock's metric.
func (d *Dock) Collector() prometheus.Collector {
	return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "arbalest_crossbows", Help: "Connected crossbows."}, func() (count float64) {
		d.mu.Lock()
		defer d.mu.Unlock()
		for _, sessions := range d.sessions {
			count += float64(len(sessions))
		}
		return count
	})
}
