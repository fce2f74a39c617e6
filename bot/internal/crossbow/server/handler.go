package server

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"github.com/gorilla/websocket"
	"github.com/prometheus/client_golang/prometheus"

	"arbalest/bot/internal/crossbow/page"
	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/text"
	"arbalest/persistence/id"
)

// Router finds the Server for a guild's crossbows.
type Router interface {
	// LocalServer is nil unless this process owns the guild's shard.
	LocalServer(id.Guild) *Server
	// CallOwner leads to Server.ServeCall in another process. It is nil if there can be no other.
	CallOwner(id.Guild) Call
}

// HandlerOptions are all required.
type HandlerOptions struct {
	Crossbows *pairing.Registry
	Router    Router
	Words     *text.Catalogue
	Now       func() time.Time
	Log       *slog.Logger
}

// Handler is an http.Handler for protocol.Route.
type Handler struct {
	HandlerOptions
	pending     pending
	guesses     windowLimit[netip.Prefix]
	connections *connections
}

func NewHandler(o HandlerOptions) *Handler {
	return &Handler{HandlerOptions: o, connections: newConnections(), guesses: windowLimit[netip.Prefix]{window: guessWindow, perKey: guessesByAddress, overall: guessesOverall}}
}

// Run waits for ctx to end, and then for every socket. Each Server must stop with the same ctx.
func (h *Handler) Run(ctx context.Context) { h.connections.run(ctx) }

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !websocket.IsWebSocketUpgrade(r) {
		http.Error(w, catalogue().English().Say("bridge.not_a_bridge"), http.StatusUpgradeRequired)
		return
	}
	h.upgrade(w, r, newProgramLink)
}

// ServePage serves page.SocketRoute. A page meets the same checks and limits as the crossbow program.
func (h *Handler) ServePage(w http.ResponseWriter, r *http.Request) {
	h.upgrade(w, r, func(conn *websocket.Conn) link { return page.NewBridge(conn, h.Words, h.Now) })
}

// upgrade serves a WebSocket, as the link that open makes of it.
func (h *Handler) upgrade(w http.ResponseWriter, r *http.Request, open func(*websocket.Conn) link) {
	if !h.connections.add() {
		http.Error(w, catalogue().English().Say("bridge.stopping"), http.StatusServiceUnavailable)
		return
	}
	defer h.connections.Done()
	// By default an Upgrader refuses a browser whose page is from another origin. A bridge names none.
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	c := &client{link: open(conn)}
	defer c.Close()
	claim, err := h.authenticate(c, clientAddress(r))
	if err != nil {
		c.closeWithGoodbye(err, h.Log)
	} else if srv := h.Router.LocalServer(claim.Guild); srv != nil {
		srv.serveAndClose(c, func() error { return srv.serve(c, claim) })
	} else {
		c.closeWithGoodbye(h.forward(c, claim.Guild), h.Log)
	}
}

// Collector is the crossbows' metric.
func (h *Handler) Collector() prometheus.Collector {
	return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "arbalest_crossbows", Help: "Crossbows connected to this process's shards."},
		func() float64 { return float64(h.Crossbows.Count()) })
}
