package discord

import (
	"context"
	"math"
	"strings"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
)

func (b *Bot) fairFeature() feature {
	return feature{
		commands: []route{
			{name: "fair show", private: true, handle: b.showSeeds},
			{name: "fair rotate", options: []option{textOption("seed", host.MaxClientSeed)}, private: true, handle: b.rotate},
		},
		controls: map[render.Control]handler{render.RotateSeed: b.rotate, render.EarlierSeed: b.showSeeds},
	}
}

func (b *Bot) showSeeds(ctx context.Context, req *request) (reply, error) {
	before := int64(math.MaxInt64)
	if req.pressed != nil {
		before = req.nextNumber()
	}
	if req.err != nil {
		return reply{}, req.err
	}
	seeds, err := b.host.Seeds(ctx, req.actor, before)
	return req.inPlace(func(r render.Renderer) rest.Message { return r.Seeds(seeds) }), err
}

func (b *Bot) rotate(ctx context.Context, req *request) (reply, error) {
	actor, client := req.actor, strings.TrimSpace(req.text("seed", ""))
	if req.pressed != nil {
		actor.Once = "rotate:" + req.next()
	}
	if req.err != nil {
		return reply{}, req.err
	}
	seeds, err := b.host.Rotate(ctx, actor, client)
	if host.Refused(err, host.NextSeedUnshown) {
		seeds, err = b.host.Seeds(ctx, actor, math.MaxInt64)
		return private(func(r render.Renderer) rest.Message { return r.SeedsFirst(seeds) }), err
	}
	// A new message, so that the hash that was promised stays in sight above its seed.
	return private(func(r render.Renderer) rest.Message { return r.Seeds(seeds) }), err
}
