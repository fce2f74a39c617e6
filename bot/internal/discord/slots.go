package discord

import (
	"context"
	"strconv"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/persistence/id"
)

func (b *Bot) slotsFeature() feature {
	return feature{
		commands: []route{
			{name: "spin", options: []option{amountOption("bet")}, handle: b.spinCommand},
			{name: "paytable", private: true, handle: paytable},
		},
		controls: map[render.Control]handler{render.SpinAgain: b.spinAgain, render.SpinAnew: b.spinAnew},
	}
}

func paytable(context.Context, *request) (reply, error) {
	return private(render.Renderer.Paytable), nil
}

func (b *Bot) spinCommand(ctx context.Context, req *request) (reply, error) {
	bet := req.numberOr("bet", req.settings.DefaultBet())
	if req.err != nil {
		return reply{}, req.err
	}
	return b.spin(ctx, req.actor, bet)
}

func (b *Bot) spinAgain(ctx context.Context, req *request) (reply, error) {
	bet, owner, shown, stays := req.nextNumber(), id.User(req.nextNumber()), req.nextNumber(), req.nextFlag()
	if req.err != nil {
		return reply{}, req.err
	}
	if owner != req.actor.Member.ID {
		return private(func(r render.Renderer) rest.Message { return r.OfferSpin(bet) }), nil
	}
	// Each spin's buttons buy one spin between them, so a double click spends once.
	actor := req.actor
	actor.Once = "after-spin:" + strconv.FormatInt(shown, 10)
	rep, err := b.spin(ctx, actor, bet)
	rep.redraws = !rep.private && !stays
	return rep, err
}

func (b *Bot) spinAnew(ctx context.Context, req *request) (reply, error) {
	bet := req.nextNumber()
	if req.err != nil {
		return reply{}, req.err
	}
	return b.spin(ctx, req.oncePerMessage(), bet)
}

func (b *Bot) spin(ctx context.Context, actor host.Actor, bet int64) (reply, error) {
	spin, err := b.host.Spin(ctx, actor, bet)
	if host.Refused(err, host.Repeated) {
		return private(func(r render.Renderer) rest.Message { return r.OfferSpinAgain(bet) }), nil
	}
	return public(func(r render.Renderer) rest.Message { return r.Spin(spin) }), err
}
