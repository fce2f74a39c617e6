package discord

import (
	"cmp"
	"context"
	"time"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

const (
	// MembersWithin is how long a board waits for Discord to say who has left. It is short because a member waits for the board.
	MembersWithin = time.Second
	// Hiding leavers pulls others onto the page, who may have left too.
	mostRefills = 5
)

func (b *Bot) boardRoutes() []Route {
	boards := Choices("board", "board", b.host.BoardNames())
	return []Route{
		Command("leaderboard show", b.showBoard, boards), Button(render.ShowBoard, b.turnBoardPage),
		Command("leaderboard watch", b.startLiveBoard, boards).Private().Needs(Moderator),
		Command("leaderboard unwatch", b.stopLiveBoards, boards).Private().Needs(Moderator),
	}
}

type showBoardOptions struct {
	Board  view.BoardName `option:"board"`
	Season int            `option:"season" min:"1"`
}

func (b *Bot) showBoard(ctx context.Context, req *Request, o showBoardOptions) (Reply, error) {
	draw, err := b.drawBoard(ctx, req, cmp.Or(o.Board, view.CreditsBoard), o.Season, 0)
	return Public(draw), err
}

// turnBoardPage gives everyone but the asker a copy of their own, so that nobody turns another's page.
func (b *Bot) turnBoardPage(ctx context.Context, req *Request, args render.BoardArgs) (Reply, error) {
	draw, err := b.drawBoard(ctx, req, args.Board, args.Season, args.Page)
	return Reply{Draw: draw, Private: true, Replaces: args.Owner == req.Actor.Member.ID}, err
}

func (b *Bot) drawBoard(ctx context.Context, req *Request, name view.BoardName, season, page int) (Drawing, error) {
	if err := b.host.CheckBoard(req.Settings, name); err != nil {
		return nil, err
	}
	board, err := b.seasonBoard(ctx, req.Actor.Guild, name, season, page, req.Actor.Member.ID)
	return func(r render.Renderer) rest.Message {
		return r.Board(board, req.Actor.Member, b.host.BoardsOffered(req.Settings))
	}, err
}

type liveBoardOptions struct {
	Board string `option:"board"`
}

func (b *Bot) startLiveBoard(ctx context.Context, req *Request, o liveBoardOptions) (Reply, error) {
	if err := cmp.Or(req.CheckBotPresent(), b.host.CheckBoard(req.Settings, view.BoardName(o.Board))); err != nil {
		return Reply{}, err
	}
	board := host.LiveBoard{Guild: req.Actor.Guild, Channel: req.Actor.Channel, Board: cmp.Or(o.Board, string(view.CreditsBoard))}
	err := b.liveBoards.start(ctx, req.Actor, board)
	if rest.Unreachable(err) {
		err = &host.Refusal{Code: cannotPost}
	} else if rest.Temporary(err) {
		err = &host.Refusal{Code: host.Busy}
	}
	return Private(Note("board.watching")), err
}

func (b *Bot) stopLiveBoards(ctx context.Context, req *Request, o liveBoardOptions) (Reply, error) {
	ended, err := b.liveBoards.end(ctx, req.Actor.Guild, func(board host.LiveBoard) bool {
		return board.Channel == req.Actor.Channel && (o.Board == "" || board.Board == o.Board)
	})
	if err == nil && len(ended) == 0 {
		err = &host.Refusal{Code: noLiveBoard}
	}
	for _, board := range ended {
		b.liveBoards.showEnded(board)
	}
	return Private(func(r render.Renderer) rest.Message {
		return rest.Message{Content: r.Count("board.unwatched", len(ended))}
	}), err
}

// Board is a page of a leaderboard without the members who have left.
// If Discord cannot be asked just now, it is the page as last known.
func (b *Bot) Board(ctx context.Context, guild id.Guild, name view.BoardName, page int, asker id.User) (view.Board, error) {
	return b.seasonBoard(ctx, guild, name, host.ThisSeason, page, asker)
}

func (b *Bot) seasonBoard(ctx context.Context, guild id.Guild, name view.BoardName, season, page int, asker id.User) (view.Board, error) {
	for refills := 0; ; refills++ {
		board, err := b.host.SeasonBoard(ctx, guild, name, season, page, asker)
		if err != nil || refills == mostRefills {
			return board, err
		}
		users := make([]id.User, len(board.Rows))
		for i, row := range board.Rows {
			users[i] = row.Member.ID
		}
		if changed, err := b.Access.CheckBoard(ctx, guild, users); err != nil || !changed {
			return board, err
		}
	}
}
