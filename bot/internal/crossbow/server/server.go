// Package server is the bot's end of the crossbow's WebSocket. It authenticates a bridge, passes its
// intents to the host and its hunt back, and disconnects it when its member loses the channel.
//
// A process has one Handler, which finds the guild that a bridge belongs to, and a Server for each shard that it owns.
package server

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/discord/access"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// Options are all required.
type Options struct {
	Host      *host.ShardHost
	Crossbows *pairing.Registry
	Access    *access.Checker
	Channel   func(id.Guild, id.Channel) (view.Channel, bool)
	Now       func() time.Time
	Log       *slog.Logger
}

// Server serves the crossbows of one shard's guilds, whichever process holds their sockets.
type Server struct {
	Options
	admissions  windowLimit[id.User]
	connections *connections
	sessions    task.Groups[id.Guild, *session]
}

func New(o Options) *Server {
	srv := &Server{
		Options: o, connections: newConnections(),
		admissions: windowLimit[id.User]{window: time.Minute, perKey: admissionsByMember, overall: admissionsOverall},
	}
	o.Host.Listen(srv.onNotice)
	return srv
}

// Run waits for ctx to end. It then ends every session, and waits for them.
func (srv *Server) Run(ctx context.Context) { srv.connections.run(ctx) }

// serveAndClose runs serve, and closes the link with a goodbye for its error. A panic ends only this connection.
func (srv *Server) serveAndClose(c *client, serve func() error) {
	if !srv.connections.add() {
		c.closeWithGoodbye(context.Canceled, srv.Log)
		return
	}
	defer srv.connections.Done()
	c.closeWithGoodbye(task.CatchPanic(serve), srv.Log)
}

// serve runs the session of a bridge that has shown a valid key, and returns why it ended.
func (srv *Server) serve(c *client, claim pairing.Claim) (err error) {
	s, err := srv.admit(c, claim)
	if err != nil {
		return err
	}
	log := srv.Log.With("guild", s.crossbow.Guild, "channel", s.crossbow.Channel, "member", s.crossbow.Member.ID)
	log.Info("a crossbow has connected")
	defer func() { log.Info("a crossbow has gone", "cause", err) }()
	defer s.crossbow.Close()
	defer srv.sessions.Add(s.crossbow.Guild, s)()
	defer srv.Access.Subscribe(s.accessCheck())()
	return s.run(srv.connections.ctx)
}

func (srv *Server) onNotice(n host.Notice) {
	if n.Match == "" {
		return
	}
	for _, s := range srv.sessions.Get(n.Guild) {
		if s.crossbow.Channel == n.Channel {
			s.huntChanged.Raise()
		}
	}
}

// connections counts open connections, so that a shutdown can wait for them. net/http does not wait for a hijacked one.
type connections struct {
	sync.WaitGroup
	ctx    context.Context
	cancel context.CancelFunc
	mu     sync.Mutex
}

func newConnections() *connections {
	c := &connections{}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	return c
}

// add reports false once the shutdown has begun. Otherwise the caller must call Done.
func (c *connections) add() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ctx.Err() == nil {
		c.Add(1)
	}
	return c.ctx.Err() == nil
}

// run waits for ctx to end. It then cancels the connections, and waits for them.
func (c *connections) run(ctx context.Context) {
	<-ctx.Done()
	c.mu.Lock()
	c.cancel()
	c.mu.Unlock()
	c.Wait()
}
