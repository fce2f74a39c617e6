// Package discord is the bot's face: commands and buttons in, messages out.
// It holds no game state; every answer comes from the host.
//
// A process has one App, and a Bot for each shard that it serves.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"arbalest/bot/internal/config"
	"arbalest/bot/internal/discord/gateway"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
)

// ErrTokenRejected means that the operator must get a new token.
var ErrTokenRejected = gateway.ErrTokenRejected

type Options struct {
	Discord     config.Discord
	SpinPicture config.Picture
	Site        render.Site
	Now         func() time.Time
	Log         *slog.Logger
}

// App is what a process's shards share: the token's limits, and the room for interactions.
type App struct {
	options  Options
	rest     *rest.Client
	metrics  *metrics
	intake   intake
	readyFor chan registration // from the first READY
}

type registration struct {
	application string
	routes      routes
}

func New(options Options) *App {
	return &App{
		options: options, rest: rest.New(options.Discord.APIURL, options.Discord.Token.Reveal()),
		metrics: newMetrics(), readyFor: make(chan registration, 1),
	}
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

// Locate is the first thing asked of Discord, so its errors are for the operator.
func (a *App) Locate(ctx context.Context) (Location, error) {
	found, err := a.rest.Gateway(ctx)
	if failure, ok := errors.AsType[*rest.Error](err); ok && failure.Status == http.StatusUnauthorized {
		return Location{}, ErrTokenRejected
	}
	if err != nil {
		return Location{}, fmt.Errorf("cannot reach Discord: %w\nCheck the network, and discord.api_url if you have set it", err)
	}
	return Location{URL: found.URL, Shards: max(found.Shards, 1), Pacer: gateway.NewPacer(found.SessionStartLimit, a.rest.Gateway, a.options.Log)}, nil
}

// Register waits for a shard to be ready, and keeps trying through passing faults. Meanwhile the commands of an earlier start work.
func (a *App) Register(ctx context.Context) error {
	var r registration
	select {
	case r = <-a.readyFor:
	case <-ctx.Done():
		return nil
	}
	for wait := time.Second; ; wait = min(2*wait, time.Minute) {
		err := a.rest.Register(ctx, r.application, r.routes.definitions())
		if err == nil {
			a.options.Log.Info("ready; add the bot to a server with this link", "invite", InviteLink(r.application))
			return nil
		}
		if failure, ok := errors.AsType[*rest.Error](err); ctx.Err() == nil && (!ok || !failure.Passing()) {
			return fmt.Errorf("register the slash commands: %w", err)
		}
		select {
		case <-time.After(max(wait, rest.RetryAfter(err))):
			a.options.Log.Warn("could not register the slash commands; trying again", "cause", err)
		case <-ctx.Done():
			return nil
		}
	}
}
