package host

import (
	"context"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
)

const (
	pageSize = 10
	maxPage  = 1_000_000 // keeps a forged page number from overflowing
)

// paged fetches a page and one row more, which tells whether another page follows.
// A page that no longer exists gives way to the first.
func paged[Row any](page int, fetch func(skip, limit int) ([]Row, error)) ([]Row, view.Paging, error) {
	page = min(max(page, 0), maxPage)
	rows, err := fetch(page*pageSize, pageSize+1)
	if err == nil && len(rows) == 0 && page > 0 {
		return paged(0, fetch)
	}
	return rows[:min(len(rows), pageSize)], view.Paging{Page: page, More: len(rows) > pageSize}, err
}

// History is one page of the changes to the actor's wallet, newest first.
func (h *Host) History(ctx context.Context, actor Actor, page int) (view.History, error) {
	return look(ctx, h, func(r *persistence.Reader) (view.History, error) {
		entries, paging, err := paged(page, func(skip, limit int) ([]persistence.Entry, error) {
			return r.History(actor.Guild, actor.Member.ID, skip, limit)
		})
		history := view.History{Paging: paging}
		for _, e := range entries {
			history.Entries = append(history.Entries, view.Entry{
				At: e.At, Reason: string(e.Reason), Match: e.Match, Note: e.Note,
				Actor: view.Member{ID: e.Actor, Name: e.ActorName}, Other: view.Member{ID: e.Other, Name: e.OtherName},
				Amount: e.Amount, Balance: e.Balance, Bet: e.Bet, SeedPair: e.Generation, Nonce: e.Nonce,
			})
		}
		return history, err
	})
}
