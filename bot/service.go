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
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"golang.org/x/sync/errgroup"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/config"
	"arbalest/bot/internal/discord"
	"arbalest/bot/internal/dock"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/narrator"
	"arbalest/bot/internal/speech"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/web"
	"arbalest/bot/internal/wire"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

const sweepEvery = time.Second

// world is what tests replace to make play repeatable.
type world struct {
	now     func() time.Time
	entropy io.Reader
	log     *slog.Logger
	studio  narrator.Studio // nil is the configured speech programs
}

func realWorld(env *environment) world {
	log := slog.New(slog.NewTextHandler(env.stderr, &slog.HandlerOptions{Level: env.config.Log.Level}))
	return world{now: time.Now, entropy: rand.Reader, log: log}
}

// service is the whole running bot. This file is the only place where its parts meet.
type service struct {
	config   config.Config
	log      *slog.Logger
	listener net.Listener
	store    *persistence.Store
	host     *host.Host
	shard    *host.Shard
	bot      *discord.Bot
	site     *web.Site
	dock     *dock.Dock
	narrator *narrator.Narrator
	routes   *http.ServeMux
}

// openService opens the database, which run then closes.
func openService(ctx context.Context, c config.Config, listener net.Listener, w world) (*service, error) {
	store, err := persistence.Open(ctx, c.Database.URL)
	if err != nil {
		return nil, err
	}
	store.LogTo(w.log)
	s := &service{config: c, log: w.log, listener: listener, store: store, routes: http.NewServeMux()}
	s.host = host.New(store, host.Settings{
		StartingCredits: c.Economy.StartingCredits, DailyCredits: c.Economy.DailyCredits,
		SlotRate: c.Slots.Rate, MaxBet: c.Slots.MaxBet,
		WakePercent: c.Wumpus.WakePercent, ActionsPerMinute: c.Limits.ActionsPerMinute,
	}, w.now, w.entropy)
	s.shard = s.host.Own(ctx, id.Shard{Count: 1})
	s.bot = discord.New(discord.Options{
		Host: s.shard, Discord: c.Discord, SpinPicture: c.Slots.Picture, Site: siteOf(c.Web, listener), Now: w.now, Log: w.log,
	})
	metrics := prometheus.NewRegistry()
	s.site = web.New(web.Options{Host: s.host, Discord: s.bot, Connected: s.shard.Reachable, Metrics: metrics, MaxViewers: c.Web.MaxViewers, Log: w.log})
	s.dock = dock.New(dock.Options{Host: s.host, Discord: s.bot, Now: w.now, Log: w.log})
	s.narrator = narrator.New(narrator.Options{
		Host: s.shard, Discord: s.bot, Now: w.now, Log: w.log,
		Studio: cmp.Or[narrator.Studio](w.studio, speech.NewStudio(speech.Command(c.Voice.SpeechCommand))),
		Words:  s.wordsOf,
	})
	metrics.MustRegister(s.site, s.dock.Collector(), collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metrics.MustRegister(s.bot.Collectors()...)
	s.routes.Handle("/", s.site)
	s.routes.Handle("GET "+wire.Route, s.dock)
	return s, nil
}

// wordsOf falls back on English if the database does not answer.
func (s *service) wordsOf(guild id.Guild) *text.Printer {
	settings, _ := s.host.Settings(context.Background(), guild)
	return text.For(settings.Language, settings.Currency)
}

// run serves until ctx ends or a part fails, and finishes what it had accepted.
func (s *service) run(ctx context.Context) (err error) {
	defer func() { err = errors.Join(err, s.store.Close()) }()
	group, running := errgroup.WithContext(ctx)
	context.AfterFunc(running, s.site.Close)
	if err := s.serveMetrics(running, group); err != nil {
		return err
	}
	s.log.Info("starting", "version", version(), "database", persistence.Describe(s.config.Database.URL), "web", localURL(s.listener))
	group.Go(func() error { return serveHTTP(running, s.listener, s.routes, s.log) })
	group.Go(func() error { return s.bot.Run(running) })
	group.Go(func() error { return s.narrator.Run(running) })
	group.Go(func() error { s.dock.Run(running); return nil })
	group.Go(func() error { s.sweep(running); return nil })
	go art.Warm() // stopping does not wait for it
	if err := group.Wait(); ctx.Err() == nil {
		return err
	}
	s.log.Info("stopped")
	return nil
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
	group.Go(func() error { return serveHTTP(ctx, listener, routes, s.log) })
	return nil
}

func (s *service) sweep(ctx context.Context) {
	for wait := sweepEvery; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		wait = sweepEvery
		if err := s.shard.Sweep(ctx); err != nil && ctx.Err() == nil {
			s.log.Error("cannot end idle games", "cause", err)
			wait = time.Minute // so that a lasting fault does not flood the log
		}
	}
}
