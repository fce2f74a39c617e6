package discord

import (
	"context"
	"math"
	"strings"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
)

func fairRoutes() []Route {
	return []Route{
		Button(render.VerifyMatch, verifyMatch),
		Command("fair show", withArgs(showSeeds, render.EarlierSeedArgs{Shown: math.MaxInt64})).Private(),
		Button(render.EarlierSeed, showSeeds),
		Command("fair rotate", rotate).Private(),
		Button(render.RotateSeed, func(ctx context.Context, req *Request, args render.RotateArgs) (Reply, error) {
			req.Actor.Once = "rotate:" + args.Hash
			return rotate(ctx, req, rotateOptions{})
		}),
	}
}

func verifyMatch(ctx context.Context, req *Request, args render.MatchArgs) (Reply, error) {
	match, err := req.Host.Match(ctx, req.Actor.Guild, args.Match)
	return Private(func(r render.Renderer) rest.Message { return r.Proof(match.Info()) }), err
}

func showSeeds(ctx context.Context, req *Request, args render.EarlierSeedArgs) (Reply, error) {
	seeds, err := req.Host.Seeds(ctx, req.Actor, args.Shown)
	return req.InPlace(req.drawSeeds(ctx, seeds, render.Renderer.Seeds)), err
}

// drawSeeds does without the first spin if that cannot be read, because a seed may have been rotated by now.
func (req *Request) drawSeeds(ctx context.Context, seeds view.Seeds, draw func(render.Renderer, view.Seeds) rest.Message) Drawing {
	seeds, err := req.Host.WithFirstSpin(ctx, req.Actor, seeds)
	if err != nil {
		req.Bot.log.Warn("cannot find a seed's first spin", "cause", err)
	}
	return func(r render.Renderer) rest.Message { return draw(r, seeds) }
}

type rotateOptions struct {
	Seed string `option:"seed" length:"64"`
}

func rotate(ctx context.Context, req *Request, o rotateOptions) (Reply, error) {
	seeds, err := req.Host.Rotate(ctx, req.Actor, strings.TrimSpace(o.Seed))
	if host.Refused(err, host.NextSeedUnshown) {
		seeds, err = req.Host.Seeds(ctx, req.Actor, math.MaxInt64)
		return Private(req.drawSeeds(ctx, seeds, render.Renderer.SeedsBeforeClientSeed)), err
	}
	// The reply is a new message, so that the hash that was promised stays in sight above its seed.
	return Private(req.drawSeeds(ctx, seeds, render.Renderer.Seeds)), err
}
