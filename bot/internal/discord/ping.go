package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

func pingRoutes() []Route {
	return []Route{Button(render.ShowPings, showPings), Button(render.SetPings, setPings)}
}

func showPings(ctx context.Context, req *Request, _ render.None) (Reply, error) {
	on, err := req.Host.PingsOn(ctx, req.Actor)
	return Private(func(r render.Renderer) rest.Message { return r.PingSetting(on) }), err
}

// setPings changes the pings of whoever presses, so it is harmless on a message that pinged someone else.
func setPings(ctx context.Context, req *Request, args render.PingsArgs) (Reply, error) {
	return req.InPlace(func(r render.Renderer) rest.Message { return r.PingSetting(args.On) }), req.Host.SetPings(ctx, req.Actor, args.On)
}

// challenge is the match that a reply shows, if the reply must ping the member whom it challenges.
func (d delivery) challenge() (_ view.MatchInfo, pings bool) {
	if d.reply.match == nil {
		return view.MatchInfo{}, false
	}
	return d.reply.match.Info(), d.reply.match.Info().Pinged != 0
}

// canCarryPing reports whether the reply will be a first response with a new message, since an edit notifies nobody.
func (b *Bot) canCarryPing(d delivery, up upload) bool {
	return up.quick && !d.responder.triedDeferring() && !d.reply.Replaces && !b.mayBePrivateThread(d.req.Actor.Guild, d.req.Actor.Channel)
}

// pingSeparately pings a challenged member in a message of its own. It follows up if the interaction was answered, which takes no permission.
func (b *Bot) pingSeparately(ctx context.Context, d delivery, match view.MatchInfo, answered bool) {
	may, err := b.mayMention(ctx, match.Guild, match.Channel, match.Pinged)
	switch m := d.renderer.ChallengePing(match, rest.Message{}); {
	case !may:
	case answered:
		err = d.responder.to.FollowUpOnce(ctx, m)
	default:
		err = b.postOnce(ctx, match.Channel, "challenge "+string(match.ID), m)
	}
	if err != nil {
		b.log.Info("cannot ping a challenged member", "match", match.ID, "cause", err)
	}
}

func (b *Bot) mayBePrivateThread(guild id.Guild, channel id.Channel) bool {
	kind, known := b.Kind(guild, channel)
	return kind == discordgo.ChannelTypeGuildPrivateThread || !known && b.joined.has(guild)
}

// mayMention is false for a member who is not in a private thread, because a mention would let them in.
func (b *Bot) mayMention(ctx context.Context, guild id.Guild, channel id.Channel, member id.User) (bool, error) {
	if !b.mayBePrivateThread(guild, channel) {
		return true, nil
	}
	kind, known := b.Kind(guild, channel)
	if !known {
		found, err := b.rest.Channel(ctx, channel)
		if err != nil {
			return false, err
		}
		kind = found.Type
	}
	if kind != discordgo.ChannelTypeGuildPrivateThread {
		return true, nil
	}
	return b.rest.InThread(ctx, channel, member)
}
