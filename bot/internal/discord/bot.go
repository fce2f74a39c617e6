// Package discord is the bot's face: commands and buttons in, messages out.
// It holds no game state; every answer comes from the host.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"arbalest/bot/internal/config"
	"arbalest/bot/internal/discord/directory"
	"arbalest/bot/internal/discord/gateway"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/persistence/id"
)

// ErrTokenRejected means that the operator must get a new token.
var ErrTokenRejected = gateway.ErrTokenRejected

type Options struct {
	Host        *host.Shard
	Discord     config.Discord
	SpinPicture config.Picture
	Site        render.Site
	Now         func() time.Time
	Log         *slog.Logger
}

// Bot connects one host to Discord.
type Bot struct {
	directory.Directory

	options  Options
	host     *host.Shard
	log      *slog.Logger
	rest     *rest.Client
	gateway  *gateway.Gateway
	routes   routes
	metrics  *metrics
	roster   roster
	watches  *watches
	behind   *merger[matchKey] // matches whose message is out of date
	arrivals *merger[id.Guild] // servers that Discord has sent whole
	orphans  *merger[channelKey]
	seasons  *merger[id.Guild] // servers whose season is ending
	upkeep   *merger[chore]
	joined   membership
	intake   intake
	readyFor chan string // the application's id, from READY

	channelsChanged []func(id.Guild)
	voiceChanged    []func(id.Guild)
}

func New(options Options) *Bot {
	token := options.Discord.Token.Reveal()
	b := &Bot{
		options: options, host: options.Host, log: options.Log,
		rest: rest.New(options.Discord.APIURL, token), metrics: newMetrics(), readyFor: make(chan string, 1),
	}
	b.gateway = gateway.New(gateway.Options{Token: token, OnEvent: b.onEvent, OnLost: func() { b.host.SetReachable(false) }, Log: b.log})
	b.routes = newRoutes(b.features())
	b.watches = newWatches(b)
	b.behind = newMerger(b.log, b.catchUp)
	b.arrivals = newMerger(b.log, b.resumeFollowing)
	b.orphans = newMerger(b.log, b.closeChannel)
	b.seasons = newMerger(b.log, b.finishSeasons)
	b.upkeep = newMerger(b.log, b.keepUp)
	b.host.Listen(b.onNotice)
	b.host.ListenToCrossbows(b.onCrossbow)
	return b
}

// Run serves until ctx ends, and then finishes what it had accepted.
func (b *Bot) Run(ctx context.Context) error {
	defer b.rest.Close()
	url, err := b.locate(ctx)
	if err != nil {
		return err
	}
	if err := b.watches.load(ctx); err != nil {
		return err
	}
	defer b.intake.drain()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return b.gateway.Run(ctx, url) })
	group.Go(func() error { return b.register(ctx) })
	for _, work := range []func(context.Context){b.behind.run, b.arrivals.run, b.orphans.run, b.watches.run, b.seasons.run, b.runUpkeep} {
		group.Go(func() error { work(ctx); return nil })
	}
	return group.Wait()
}

// Too few to survive a bad night: running out makes Discord reset the token.
const spareIdentifies = 10

func (b *Bot) locate(ctx context.Context) (string, error) {
	found, err := b.rest.Gateway(ctx)
	if failure, ok := errors.AsType[*rest.Error](err); ok && failure.Status == http.StatusUnauthorized {
		return "", ErrTokenRejected
	}
	if err != nil {
		return "", fmt.Errorf("cannot reach Discord: %w\nCheck the network, and discord.api_url if you have set it", err)
	}
	if limit := found.SessionStartLimit; limit.Total > spareIdentifies && limit.Remaining < spareIdentifies {
		wait := (time.Duration(limit.ResetAfter) * time.Millisecond).Round(time.Minute)
		return "", fmt.Errorf("this token has %d of its %d daily connections left; find what keeps restarting the bot, and start it again in %s",
			limit.Remaining, limit.Total, wait)
	}
	return found.URL, nil
}

// Permissions is what the invite link asks for. The README explains each.
const Permissions = 279180332032

// register keeps trying through passing faults. Meanwhile the commands of an earlier start work.
func (b *Bot) register(ctx context.Context) error {
	var application string
	select {
	case application = <-b.readyFor:
	case <-ctx.Done():
		return nil
	}
	for wait := time.Second; ; wait = min(2*wait, time.Minute) {
		err := b.rest.Register(ctx, application, b.routes.definitions())
		if err == nil {
			b.log.Info("ready; add the bot to a server with this link", "invite", InviteLink(application))
			return nil
		}
		if failure, ok := errors.AsType[*rest.Error](err); ctx.Err() == nil && (!ok || !failure.Passing()) {
			return fmt.Errorf("register the slash commands: %w", err)
		}
		select {
		case <-time.After(max(wait, rest.RetryAfter(err))):
			b.log.Warn("could not register the slash commands; trying again", "cause", err)
		case <-ctx.Done():
			return nil
		}
	}
}
