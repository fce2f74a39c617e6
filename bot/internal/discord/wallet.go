package discord

import (
	"cmp"
	"context"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/games/credit"
)

func walletRoutes() []Route {
	return []Route{
		Command("balance", balance).Private(),
		Command("daily", daily), Button(render.ClaimDaily, daily),
		Command("give", give).Suggest(suggestGifts),
		Command("history", withArgs(history, render.PageArgs{})).Private(),
		Button(render.ShowHistory, history),
	}
}

type balanceOptions struct {
	Member view.Member `option:"member"`
}

func balance(ctx context.Context, req *Request, o balanceOptions) (Reply, error) {
	wallet, err := req.Host.Wallet(ctx, req.Actor, cmp.Or(o.Member, req.Actor.Member))
	return Private(func(r render.Renderer) rest.Message { return r.Wallet(wallet, req.Actor.Member.ID) }), err
}

func daily(ctx context.Context, req *Request, _ render.None) (Reply, error) {
	var paid view.Daily
	draw, err := req.OfferingWhatIsOn(ctx, func(r render.Renderer) rest.Message { return r.Daily(paid) })
	if err == nil { // the read comes first, so that its failure cannot hide a payment
		paid, err = req.Host.Daily(ctx, req.Actor)
	}
	return Public(draw), err
}

type giveOptions struct {
	Member view.Member `option:"member" required:""`
	Amount int64       `option:"amount" required:"" min:"1" autocomplete:""`
}

func suggestGifts(ctx context.Context, req *Request) []rest.Choice {
	return req.SuggestAmounts(ctx, func(s host.Settings) *credit.Cents { return s.GiftLimit })
}

func give(ctx context.Context, req *Request, o giveOptions) (Reply, error) {
	gift, err := req.Host.Give(ctx, req.Actor, o.Member, o.Amount)
	return Public(func(r render.Renderer) rest.Message { return r.Gift(gift) }), err
}

func history(ctx context.Context, req *Request, args render.PageArgs) (Reply, error) {
	page, err := req.Host.History(ctx, req.Actor, args.Page)
	return req.InPlace(func(r render.Renderer) rest.Message { return r.History(page, req.Actor.Member.ID) }), err
}
