package host

import (
	"context"
	"slices"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// Profile shows a member's wallet and its rank. It opens no wallet.
func (h *Host) Profile(ctx context.Context, guild id.Guild, of view.Member) (view.Profile, error) {
	return Read(ctx, h, func(r *persistence.Reader) (view.Profile, error) {
		account, err := r.Account(guild, of.ID)
		if err != nil {
			return view.Profile{Member: of}, IgnoreNotFound(err)
		}
		board, err := h.boardOf(r, guild, view.CreditsBoard, ThisSeason)
		if err != nil {
			return view.Profile{}, err
		}
		rank, err := RankOn(r, board, of.ID)
		return view.Profile{Member: of, Season: board.Season, HasWallet: true, Balance: account.Balance, Held: account.Held, Rank: rank}, err
	})
}

// Standing is a member's record of this season. A game may keep a record under a name that is none of its Boards; that has no rank.
func (h *Host) Standing(ctx context.Context, guild id.Guild, name view.BoardName, user id.User) (view.Standing, error) {
	return Read(ctx, h, func(r *persistence.Reader) (view.Standing, error) {
		board, err := h.boardOf(r, guild, name, ThisSeason)
		if err != nil {
			return view.Standing{}, err
		}
		record, err := r.Record(board, user)
		standing := view.Standing{Score: record.Score, Tiebreak: record.Tiebreak, Streak: record.Streak}
		if err == nil && slices.Contains(h.BoardNames(), name) {
			standing.Rank, err = RankOn(r, board, user)
		}
		return standing, err
	})
}

// RankOn is 0 for a member who is not on the board, or further down than view.CountedRanks.
func RankOn(r *persistence.Reader, board persistence.Board, user id.User) (int, error) {
	standing, err := r.StandingWithin(board, user, view.CountedRanks)
	return standing.Rank, IgnoreNotFound(err)
}

// CountResult counts a win, or ends a streak, in a record whose unit is view.Wins.
func (a *Action) CountResult(name view.BoardName, user id.User, won bool) error {
	return a.UpdateRecord(name, user, func(r *persistence.Record) {
		if !won {
			r.Streak = 0
			return
		}
		r.Score++
		r.Streak++
		r.Tiebreak = max(r.Tiebreak, r.Streak)
	})
}
