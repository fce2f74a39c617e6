// Package web is the bot's HTTP side: each server's watch page, projector page and stream
// overlay, the JSON and events behind them, and health and metrics.
//
// The server makes every sentence and picture; the browser only lays them out.
package web

import (
	"context"
	"io/fs"
	"log/slog"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/bot/internal/voice/narrator"
	"arbalest/persistence/id"
)

// Discord is what the site needs to know of the servers that it shows.
type Discord interface {
	// Connected reports whether every shard that this process serves has its gateway.
	Connected() bool
	// Follow must be called before the other methods, for each server. If another process owns the server, it may take a second.
	Follow(ctx context.Context, guild id.Guild)
	// Board is host.Board after checking which members have left. That check sometimes takes a second.
	Board(ctx context.Context, guild id.Guild, name view.BoardName, page int, asker id.User) (view.Board, error)
	// Channel reports false for a channel that the bot does not know.
	Channel(guild id.Guild, channel id.Channel) (view.Channel, bool)
	GuildName(guild id.Guild) string
	// OnChannelsChanged registers a callback for changes of visibility or names. It must not block.
	OnChannelsChanged(func(id.Guild))
	// OnRelayed registers a callback for play in another process, of which the host hears nothing.
	OnRelayed(func(id.Guild))
}

// Options are all required.
type Options struct {
	Host           *host.Host
	Discord        Discord
	Stories        Stories
	Wins           Wins
	Panel          Panel
	Narrators      map[view.Kind]narrator.Game
	Voice          Voice
	Words          *text.Catalogue
	Metrics        prometheus.Gatherer
	BackupsFailing func() bool
	MaxViewers     int // open event streams, over all servers
	Log            *slog.Logger
}

// Site is an http.Handler, and a prometheus.Collector of its own figures.
type Site struct {
	host      *host.Host
	discord   Discord
	stories   Stories
	bigWins   Wins
	panel     Panel
	narrators map[view.Kind]narrator.Game
	voice     Voice
	catalogue *text.Catalogue
	gatherer  prometheus.Gatherer
	log       *slog.Logger
	words     *text.Printer
	routes    *http.ServeMux
	pictures  *pictureCache
	hub       *hub

	backupsFailing func() bool

	keepAlive    time.Duration // the longest silence on a stream
	writeTimeout time.Duration // how long one write to a viewer may take
}

// New makes a site that follows the host's play until Close.
func New(o Options) *Site {
	s := &Site{
		host: o.Host, discord: o.Discord, gatherer: o.Metrics, backupsFailing: o.BackupsFailing, log: o.Log,
		stories: o.Stories, bigWins: o.Wins, panel: o.Panel, catalogue: o.Words, words: o.Words.English(), routes: http.NewServeMux(),
		narrators: o.Narrators, voice: o.Voice, pictures: newPictureCache(), keepAlive: 15 * time.Second, writeTimeout: 10 * time.Second,
	}
	s.hub = newHub(o.MaxViewers, s.topics(), s.log)
	o.Host.Listen(func(n host.Notice) { s.hub.notify(n.Guild) })
	o.Panel.OnChange(s.hub.notifyPanel)
	o.Discord.OnRelayed(s.hub.notify)
	o.Discord.OnChannelsChanged(s.hub.notifyChannels)
	s.route()
	return s
}

func (s *Site) route() {
	s.routes.HandleFunc("GET /{$}", s.serveHome)
	s.routes.HandleFunc("GET /", s.serveNotFound)
	s.routes.HandleFunc("GET /healthz", s.serveHealth)
	s.routes.HandleFunc("GET /readyz", s.serveReady)
	// Under /watch/, so that a proxy need pass on nothing else.
	s.routes.HandleFunc("GET /watch/-/assets/{file}", s.assets(embedded))

	for pattern, serve := range map[string]scopedHandler{
		"":                        s.serveWatch,
		"/{$}":                    s.serveWatch,
		"/overlay":                s.serveOverlay,
		"/projector":              s.serveProjector,
		"/speech":                 s.servePanelSpeech,
		"/leaderboard.json":       s.serveBoard,
		"/events":                 s.serveEvents,
		"/games/{game}":           s.serveGame,
		"/games/{game}/picture":   s.serveGamePicture,
		"/games/{game}/record":    s.serveRecord,
		"/games/{game}/narration": s.serveNarration,
		"/games/{game}/speech":    s.serveGameSpeech,
		"/wins/{win}/picture":     serveWin(Scope.winStill),
		"/wins/{win}/animation":   serveWin(Scope.winAnimation),
	} {
		s.routes.Handle("GET /watch/{key}"+pattern, s.withScope(serve))
	}
}

// Mount serves another package's page at a route, under the site's security headers. The files of its folder
// "assets" are served below that route.
func (s *Site) Mount(route string, page http.Handler, files fs.FS) {
	s.routes.Handle("GET "+route, page)
	s.routes.Handle("GET "+route+"/{file...}", s.assets(files))
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	// The address is the secret, so it must reach no other site, index or cache.
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("X-Robots-Tag", "noindex, nofollow")
	header.Set("Cache-Control", "no-store")
	s.routes.ServeHTTP(w, r)
}

// Close ends every event stream and refuses new ones. Call it before
// http.Server.Shutdown, which would wait for them.
func (s *Site) Close() { s.hub.close() }
