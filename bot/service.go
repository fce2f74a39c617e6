package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"golang.org/x/sync/errgroup"

	"arbalest/bot/internal/cli"
	"arbalest/bot/internal/config"
	crossbowface "arbalest/bot/internal/crossbow/face"
	"arbalest/bot/internal/crossbow/narration"
	"arbalest/bot/internal/crossbow/page"
	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/crossbow/server"
	"arbalest/bot/internal/discord"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/operate/backups"
	"arbalest/bot/internal/play"
	"arbalest/bot/internal/shards"
	"arbalest/bot/internal/shards/cluster"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/voice/narrator"
	"arbalest/bot/internal/voice/speech"
	"arbalest/bot/internal/web"
	"arbalest/persistence"
)

const tidyEvery = time.Hour

// dependencies is what tests replace to make play repeatable.
type dependencies struct {
	games       play.List
	now         func() time.Time
	entropy     io.Reader
	log         *slog.Logger
	synthesizer narrator.Synthesizer // nil is the configured speech programs

	// Waits in real time, which a slow machine must not run out.
	lease, membersWithin time.Duration
}

func realDependencies(env *cli.Environment) dependencies {
	log := slog.New(slog.NewTextHandler(env.Stderr, &slog.HandlerOptions{Level: env.Config.Log.Level}))
	return dependencies{games: play.All, now: time.Now, entropy: rand.Reader, log: log, lease: cluster.Lease, membersWithin: discord.MembersWithin}
}

// service is the whole running bot. This file is the only place where its parts meet.
type service struct {
	games           play.List
	config          config.Config
	log             *slog.Logger
	listener        net.Listener
	store           *persistence.Store
	backups         *backups.Schedule // only serve runs it
	host            *host.Host
	discord         *discord.App
	crossbows       *pairing.Registry
	shards          *shards.Set
	site            *web.Site
	crossbowHandler *server.Handler
	routes          *http.ServeMux
}

// openService opens the database, which run then closes.
func openService(ctx context.Context, c config.Config, listener net.Listener, deps dependencies) (*service, error) {
	store, err := openDatabase(ctx, c.Database.URL)
	if err != nil {
		return nil, err
	}
	store.LogTo(deps.log)
	s := &service{games: deps.games, config: c, log: deps.log, listener: listener, store: store, routes: http.NewServeMux()}
	s.backups = &backups.Schedule{Backup: c.Backup, Database: c.Database.URL, Now: deps.now, Log: deps.log}
	words := catalogueOf(deps.games)
	s.host = host.New(host.Options{Store: store, Games: deps.games.Host(), Defaults: defaultSettings(c), Now: deps.now, Entropy: deps.entropy, Log: deps.log})
	s.crossbows = pairing.NewRegistry(s.host)
	s.discord = discord.New(discord.Options{
		Discord: c.Discord, Games: deps.games.Discord(), Features: []discord.Feature{crossbowface.Feature(s.crossbows), narrator.Feature(s.host)},
		Words:     words,
		Animation: c.Slots.Picture, Site: siteOf(c.Web, listener), MembersWithin: deps.membersWithin, Now: deps.now, Log: deps.log,
	})
	s.shards = shards.New(shards.Options{
		Host: s.host, Discord: s.discord, Registry: s.crossbows,
		Count: c.Discord.ShardCount, IDs: c.Discord.ShardIDs, Cluster: clusterOf(c, deps), Now: deps.now, Log: deps.log,
		Narrator: narrator.Options{
			Games: deps.games.Narrators(), BigWin: deps.games.Instant().AnnounceWin, Crossbows: s.crossbows, Words: words,
			Synthesizer: cmp.Or[narrator.Synthesizer](deps.synthesizer, speech.NewSynthesizer(speech.Command(c.Voice.SpeechCommand))),
		},
	})
	metrics := prometheus.NewRegistry()
	s.site = web.New(web.Options{
		Host: s.host, Discord: s.shards, Stories: deps.games.Stories(), Wins: deps.games.Instant(), Panel: crossbowface.Panel{Source: s.shards},
		// With a synthesizer of their own, projectors never hold up a voice channel.
		Narrators: deps.games.Narrators(), Voice: speech.NewSynthesizer(speech.Command(c.Voice.SpeechCommand)),
		Words: words, Metrics: metrics, BackupsFailing: s.backups.Failing, MaxViewers: c.Web.MaxViewers, Log: deps.log,
	})
	s.crossbowHandler = server.NewHandler(server.HandlerOptions{Crossbows: s.crossbows, Router: s.shards, Words: words, Now: deps.now, Log: deps.log})
	metrics.MustRegister(s.site, s.crossbowHandler.Collector(), s.shards.Collector(), collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metrics.MustRegister(logSizeGauge(store))
	metrics.MustRegister(s.backups.Collectors()...)
	metrics.MustRegister(s.discord.Collectors()...)
	s.routes.Handle("/", s.site)
	s.routes.Handle("GET "+protocol.Route, s.crossbowHandler)
	s.routes.HandleFunc("GET "+page.SocketRoute, s.crossbowHandler.ServePage)
	s.site.Mount(page.Route, page.Document(words), page.Files)
	return s, nil
}

func catalogueOf(games play.List) *text.Catalogue {
	return text.NewCatalogue(append(games.Messages(), narrator.Messages, narration.Messages, crossbowface.Messages, page.Files)...)
}

func defaultSettings(c config.Config) host.Settings {
	return host.Settings{
		StartingCredits: c.Economy.StartingCredits, DailyCredits: c.Economy.DailyCredits, TimeZone: c.Economy.TimeZone,
		SlotRate: c.Slots.Rate, MaxBet: c.Slots.MaxBet, NoBetting: !c.Economy.Betting,
		WakePercent: c.Wumpus.WakePercent, ActionsPerMinute: c.Limits.ActionsPerMinute,
	}
}

func clusterOf(c config.Config, deps dependencies) *cluster.Options {
	if !persistence.IsPostgres(c.Database.URL) {
		return nil
	}
	return &cluster.Options{URL: c.Database.URL, Lease: deps.lease, Log: deps.log}
}

// run serves until ctx ends or a part fails, and finishes what it had accepted.
func (s *service) run(ctx context.Context) (err error) {
	defer func() { err = errors.Join(err, s.store.Close()) }()
	group, running := errgroup.WithContext(ctx)
	context.AfterFunc(running, s.site.Close)
	if err := errors.Join(s.serveMetrics(running, group), s.serveDomain(running, group)); err != nil {
		return err
	}
	s.log.Info("starting", "version", version(), "database", persistence.Describe(s.config.Database.URL), "web", localURL(s.listener))
	group.Go(func() error { return serveHTTP(running, s.listener, nil, s.routes, publicLimits(s.config.Web), s.log) })
	group.Go(func() error { return s.shards.Run(running) })
	group.Go(func() error { s.crossbowHandler.Run(running); return nil })
	group.Go(func() error { s.tidy(running); return nil })
	group.Go(func() error { s.store.Monitor(running); return nil })
	go s.warm() // stopping does not wait for it
	if err := group.Wait(); ctx.Err() == nil {
		return err
	}
	s.log.Info("stopped")
	return nil
}

func (s *service) warm() {
	s.games.Instant().Warm()
	debug.FreeOSMemory() // it leaves much garbage, which an idle bot would keep for minutes
}

func (s *service) serveMetrics(ctx context.Context, group *errgroup.Group) error {
	if s.config.Web.MetricsListen == "" {
		s.routes.Handle("GET /metrics", s.site.Metrics())
		return nil
	}
	listener, err := listen(ctx, "web.metrics_listen", s.config.Web.MetricsListen)
	if err != nil {
		return err
	}
	s.log.Info("serving metrics", "url", localURL(listener)+"/metrics")
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", s.site.Metrics())
	// The checks answer here too, where visitors cannot use up the connections.
	routes.Handle("GET /healthz", s.site)
	routes.Handle("GET /readyz", s.site)
	group.Go(func() error { return serveHTTP(ctx, listener, nil, routes, privateLimits, s.log) })
	return nil
}

// tidy is the slow work on the whole database. Several processes may do it at once.
func (s *service) tidy(ctx context.Context) {
	for ticks := time.Tick(tidyEvery); ; {
		if err := errors.Join(s.host.DeleteOldKeys(ctx), s.host.Scrub(ctx)); err != nil && ctx.Err() == nil {
			s.log.Warn("could not tidy the database; trying again in an hour", "cause", err)
		}
		if task.Wait(ctx, ticks) != nil {
			return
		}
	}
}
