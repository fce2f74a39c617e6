package discord

import (
	"context"
	"errors"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

func (b *Bot) boardFeature() feature {
	board := []option{choiceOption("board", "board", view.BoardNames())}
	return feature{
		commands: []route{
			{name: "leaderboard show", options: append(board, amountOption("season")), handle: b.showBoard},
			{name: "leaderboard watch", options: board, private: true, needs: moderator, handle: b.watch},
			{name: "leaderboard unwatch", options: board, private: true, needs: moderator, handle: b.unwatch},
		},
		controls: map[render.Control]handler{render.TurnBoard: b.turnBoard},
	}
}

func (b *Bot) showBoard(ctx context.Context, req *request) (reply, error) {
	draw, err := b.drawBoard(ctx, req, view.BoardName(req.text("board", string(view.CreditsBoard))), req.numberOr("season", host.ThisSeason), 0)
	return public(draw), err
}

// turnBoard gives everyone but the asker a copy of their own, so that nobody turns another's page.
func (b *Bot) turnBoard(ctx context.Context, req *request) (reply, error) {
	name, page, owner, _ := view.BoardName(req.next()), req.nextNumber(), id.User(req.nextNumber()), req.next()
	draw, err := b.drawBoard(ctx, req, name, req.nextNumber(), page)
	return reply{draw: draw, private: true, redraws: owner == req.actor.Member.ID}, err
}

func (b *Bot) drawBoard(ctx context.Context, req *request, name view.BoardName, season, page int64) (drawing, error) {
	if req.err != nil {
		return nil, req.err
	}
	board, err := b.seasonBoard(ctx, req.actor.Guild, name, int(season), int(page), req.actor.Member.ID)
	return func(r render.Renderer) rest.Message { return r.Board(board, req.actor.Member) }, err
}

func (b *Bot) watch(ctx context.Context, req *request) (reply, error) {
	w := host.Watch{Guild: req.actor.Guild, Channel: req.actor.Channel, Board: req.text("board", string(view.CreditsBoard))}
	if req.err != nil {
		return reply{}, req.err
	}
	err := b.watches.start(ctx, req.actor, w)
	if rest.Unreachable(err) {
		err = &host.Refusal{Code: cannotPost}
	} else if failure, ok := errors.AsType[*rest.Error](err); ok && failure.Passing() {
		err = &host.Refusal{Code: host.Busy}
	}
	return private(note("board.watching")), err
}

func (b *Bot) unwatch(ctx context.Context, req *request) (reply, error) {
	only := req.text("board", "")
	if req.err != nil {
		return reply{}, req.err
	}
	ended, err := b.watches.end(ctx, req.actor.Guild, func(w host.Watch) bool {
		return w.Channel == req.actor.Channel && (only == "" || w.Board == only)
	})
	if err == nil && len(ended) == 0 {
		err = &host.Refusal{Code: noWatch}
	}
	for _, w := range ended {
		b.watches.retire(w)
	}
	return private(func(r render.Renderer) rest.Message {
		return rest.Message{Content: r.Count("board.unwatched", len(ended))}
	}), err
}
