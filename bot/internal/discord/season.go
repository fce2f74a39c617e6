package discord

import (
	"context"
	"time"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

func (b *Bot) askToEndSeason(ctx context.Context, req *request) (reply, error) {
	season, err := b.host.Season(ctx, req.actor.Guild)
	return private(func(r render.Renderer) rest.Message { return r.OfferSeasonEnd(season) }), err
}

func (b *Bot) endSeason(ctx context.Context, req *request) (reply, error) {
	season, reset := req.nextNumber(), req.nextFlag()
	if req.err != nil {
		return reply{}, req.err
	}
	if err := b.host.EndSeason(ctx, req.actor, int(season), reset); err != nil {
		return reply{}, err
	}
	b.seasons.mark(req.actor.Guild)
	return req.inPlace(note("season.ending")), nil
}

// finishSeasons is background work, because a large server's takes longer than an interaction, and must outlive a restart.
func (b *Bot) finishSeasons(ctx context.Context, guild id.Guild) (time.Duration, error) {
	return 0, b.host.FinishSeasons(ctx, guild, func(season view.Season) error {
		r := b.rendererIn(ctx, guild, season.Channel)
		// Winners who have left are not named, just as they do not rank.
		var boards []view.Board
		for _, name := range view.BoardNames() {
			board, err := b.seasonBoard(ctx, guild, name, season.Number, 0, 0)
			if err != nil {
				return err
			}
			boards = append(boards, board)
		}
		_, err := b.rest.Post(ctx, season.Channel, r.SeasonEnd(season, boards))
		if rest.Unreachable(err) {
			b.log.Warn("cannot announce a season's winners", "server", guild, "channel", season.Channel, "cause", err)
			return nil
		}
		return err
	})
}
