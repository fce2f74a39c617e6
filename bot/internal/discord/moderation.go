package discord

import (
	"context"
	"slices"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
)

func moderationRoutes() []Route {
	return []Route{
		Command("admin history", func(ctx context.Context, req *Request, o moderatedOptions) (Reply, error) {
			return memberHistory(ctx, req, o.Member, 0)
		}),
		Button(render.ShowMemberHistory, func(ctx context.Context, req *Request, args render.MemberPageArgs) (Reply, error) {
			return memberHistory(ctx, req, view.Member{ID: args.Member}, args.Page)
		}),
		Command("admin stats", withArgs(showStats, render.StatsArgs{Tab: render.PlayTab})),
		Button(render.ShowStats, showStats),
		Command("admin ban", ban), Button(render.ShowBans, listBans),
		Command("admin unban", unban),
	}
}

type moderatedOptions struct {
	Member view.Member `option:"member" required:"" mayHaveLeft:""`
}

func memberHistory(ctx context.Context, req *Request, of view.Member, page int) (Reply, error) {
	history, err := req.Host.MemberHistory(ctx, req.Actor.Guild, of, page)
	return req.InPlace(func(r render.Renderer) rest.Message { return r.MemberHistory(history, req.Actor.Member.ID) }), err
}

func showStats(ctx context.Context, req *Request, args render.StatsArgs) (Reply, error) {
	if !slices.Contains(render.StatsTabs, args.Tab) {
		return Reply{}, &host.Refusal{Code: UnknownRoute}
	}
	stats, err := req.Host.Stats(ctx, req.Actor.Guild)
	return req.InPlace(func(r render.Renderer) rest.Message { return r.Stats(stats, args.Tab) }), err
}

type banOptions struct {
	Member view.Member `option:"member" mayHaveLeft:""`
}

// ban only lists the banned members when it is given none.
func ban(ctx context.Context, req *Request, o banOptions) (Reply, error) {
	if o.Member.ID == 0 {
		return listBans(ctx, req, render.PageArgs{})
	}
	banned, err := req.Host.Ban(ctx, req.Actor, o.Member)
	return Private(func(r render.Renderer) rest.Message { return r.Banned(banned) }), err
}

func listBans(ctx context.Context, req *Request, args render.PageArgs) (Reply, error) {
	bans, err := req.Host.Bans(ctx, req.Actor.Guild, args.Page)
	return req.InPlace(func(r render.Renderer) rest.Message { return r.Bans(bans) }), err
}

func unban(ctx context.Context, req *Request, o moderatedOptions) (Reply, error) {
	err := req.Host.Unban(ctx, req.Actor, o.Member)
	return Private(func(r render.Renderer) rest.Message {
		return r.Note("ban.lifted", "Name", render.Escape(o.Member.Name))
	}), err
}
