// Package discord turns interactions into calls of handlers, and their replies into requests to Discord.
// It has the commands that belong to no game, and holds no game state.
//
// A process has one App, and a Bot for each shard that it serves.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/config"
	"arbalest/bot/internal/discord/gateway"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/text"
)

// ErrTokenRejected means that the operator must get a new token.
var ErrTokenRejected = gateway.ErrTokenRejected

type Options struct {
	Discord       config.Discord
	Games         []Game
	Features      []Feature
	Words         *text.Catalogue
	Animation     config.Picture
	Site          render.Site
	MembersWithin time.Duration
	Now           func() time.Time
	Log           *slog.Logger
}

// App is what a process's shards share: the token's rate limits, and the limit on interactions in flight.
type App struct {
	options     Options
	renderGames []render.Game
	rest        *rest.Client
	metrics     *metrics
	intake      *intake
	uplink      uplink
	drawing     chan struct{} // has an item for each reply that is being drawn
	firstReady  chan registration
	commandIDs  atomic.Pointer[map[string]string]
}

type registration struct {
	application string
	routes      routes
}

func New(options Options) *App {
	var renderGames []render.Game
	for _, game := range options.Games {
		renderGames = append(renderGames, game.Game)
	}
	a := &App{
		renderGames: renderGames, options: options, rest: rest.New(options.Discord.APIURL, options.Discord.Token.Reveal()),
		metrics: newMetrics(), intake: newIntake(), firstReady: make(chan registration, 1),
		drawing: make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
	a.commandIDs.Store(&map[string]string{})
	return a
}

// Close takes no more interactions, and finishes those that it had accepted.
func (a *App) Close() {
	a.intake.drain()
	a.rest.Close()
}

// Share says how many of all the shards this process owns, and so how much of the token's rate limit is its own.
func (a *App) Share(owned, shards int) { a.rest.Share(owned, shards) }

// Location is where and how Discord wants to be connected to.
type Location struct {
	URL    string
	Shards int // as many as Discord advises
	Pacer  *gateway.Pacer
}

// Locate is the first thing asked of Discord. It waits for a network that is not up yet.
func (a *App) Locate(ctx context.Context) (Location, error) {
	var found discordgo.GatewayBotResponse
	err := a.sendWithRetry(ctx, "cannot reach Discord; check the network, and discord.api_url if you have set it", func() (err error) {
		found, err = a.rest.Gateway(ctx)
		return err
	})
	if failure, ok := errors.AsType[*rest.Error](err); ok && failure.Status == http.StatusUnauthorized {
		return Location{}, ErrTokenRejected
	} else if err != nil {
		return Location{}, fmt.Errorf("ask Discord for its gateway: %w\nCheck discord.api_url if you have set it", err)
	}
	return Location{URL: found.URL, Shards: max(found.Shards, 1), Pacer: gateway.NewPacer(found.SessionStartLimit, a.rest.Gateway, a.options.Log)}, nil
}

// Register waits for a shard to be ready, and for the portal's settings to let commands come: until then the application
// may be another program's, whose commands it would replace. Until it succeeds, the commands of an earlier start work.
func (a *App) Register(ctx context.Context) error {
	var r registration
	select {
	case r = <-a.firstReady:
	case <-ctx.Done():
		return nil
	}
	harm, err := a.awaitPortal(ctx)
	if err != nil {
		return err
	}
	err = a.sendWithRetry(ctx, "cannot register the slash commands", func() error {
		ids, err := a.rest.Register(ctx, r.application, r.routes.definitions(a.options.Words))
		a.commandIDs.Store(new(r.routes.commandIDs(ids)))
		return err
	})
	if err != nil {
		return fmt.Errorf("register the slash commands: %w", err)
	}
	status := "ready; add the bot to a server with this link"
	if harm == StopsInvites {
		status = "ready only in the servers that have the bot already; this link works once the setting above is changed"
	}
	a.options.Log.Info(status, "invite", InviteLink(r.application))
	return nil
}

// sendWithRetry repeats a request until it succeeds or fails with an error that is not temporary.
func (a *App) sendWithRetry(ctx context.Context, warning string, request func() error) error {
	for backoff := task.NewBackoff(time.Second, 30*time.Second); ; {
		err := request()
		if !rest.Temporary(err) || ctx.Err() != nil {
			return err
		}
		wait := max(backoff.NextBackOff(), rest.RetryAfter(err))
		a.options.Log.Warn(warning, "cause", err, "retry_in", wait)
		if err := task.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// Permissions is what the invite link asks for. The README explains each.
const Permissions = 313808505856

// InviteLink adds the bot to a server, or gives it its Permissions there again.
func InviteLink(application string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, int64(Permissions))
}

// InviteLinkFor is InviteLink with a server already picked.
func InviteLinkFor(application, guild string) string {
	return InviteLink(application) + "&guild_id=" + guild
}
