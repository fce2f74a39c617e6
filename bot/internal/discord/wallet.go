package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
)

func (b *Bot) walletFeature() feature {
	member := newOption(discordgo.ApplicationCommandOptionUser, "member")
	return feature{
		commands: []route{
			{name: "balance", options: []option{member}, private: true, handle: b.balance},
			{name: "daily", handle: b.daily},
			{name: "give", options: []option{member.required(), amountOption("amount").required()}, handle: b.give},
			{name: "history", private: true, handle: b.history},
		},
		controls: map[render.Control]handler{render.ClaimDaily: b.daily, render.TurnHistory: b.history},
	}
}

func (b *Bot) balance(ctx context.Context, req *request) (reply, error) {
	of, given := req.member("member")
	if req.err != nil {
		return reply{}, req.err
	}
	if !given {
		of = req.actor.Member
	}
	wallet, err := b.host.Wallet(ctx, req.actor, of)
	return private(func(r render.Renderer) rest.Message { return r.Wallet(wallet, req.actor.Member.ID) }), err
}

func (b *Bot) daily(ctx context.Context, req *request) (reply, error) {
	daily, err := b.host.Daily(ctx, req.actor)
	return public(func(r render.Renderer) rest.Message { return r.Daily(daily) }), err
}

func (b *Bot) give(ctx context.Context, req *request) (reply, error) {
	to, amount := req.requiredMember("member"), req.number("amount")
	if req.err != nil {
		return reply{}, req.err
	}
	gift, err := b.host.Give(ctx, req.actor, to, amount)
	return public(func(r render.Renderer) rest.Message { return r.Gift(gift) }), err
}

func (b *Bot) history(ctx context.Context, req *request) (reply, error) {
	var page int64
	if req.pressed != nil {
		page = req.nextNumber()
	}
	if req.err != nil {
		return reply{}, req.err
	}
	history, err := b.host.History(ctx, req.actor, int(page))
	return req.inPlace(func(r render.Renderer) rest.Message { return r.History(history, req.actor.Member.ID) }), err
}
