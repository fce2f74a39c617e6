package host

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"arbalest/bot/internal/calendar"
	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// Board is one page of a leaderboard in the current season. Unless asker is 0, it includes that member's own row.
func (h *Host) Board(ctx context.Context, guild id.Guild, name view.BoardName, page int, asker id.User) (view.Board, error) {
	return h.SeasonBoard(ctx, guild, name, ThisSeason, page, asker)
}

// ThisSeason stands for whichever season a server is in.
const ThisSeason = 0

// SeasonBoard is Board for any season.
func (h *Host) SeasonBoard(ctx context.Context, guild id.Guild, name view.BoardName, season, page int, asker id.User) (view.Board, error) {
	boards := h.Boards()
	i := slices.IndexFunc(boards, func(b view.BoardInfo) bool { return b.Name == name })
	if i < 0 {
		return view.Board{}, &Refusal{Code: UnknownChoice, Text: string(name)}
	}
	return Read(forPage(ctx, page), h, func(r *persistence.Reader) (view.Board, error) {
		stored, err := h.boardOf(r, guild, name, season)
		if err != nil {
			return view.Board{}, err
		}
		standings, paging, err := paged(pageSize, page, func(skip, limit int) ([]persistence.Standing, error) {
			return r.Standings(stored, skip, limit)
		})
		board := view.Board{BoardInfo: boards[i], Paging: paging}
		if stored.Archived {
			board.Season = season
		}
		for _, standing := range standings {
			board.Rows = append(board.Rows, RowOf(standing))
		}
		if err != nil || asker == 0 {
			return board, err
		}
		own, err := r.StandingWithin(stored, asker, view.CountedRanks)
		if errors.Is(err, persistence.ErrNotFound) {
			return board, nil
		}
		board.Own = new(RowOf(own))
		if i := slices.IndexFunc(standings, func(s persistence.Standing) bool { return s.User == asker }); i >= 0 {
			board.Own.Rank = standings[i].Rank // which may be past the counted ranks
		}
		return board, err
	})
}

// DayBoard finds where a game stores one day's board.
type DayBoard func(*persistence.Reader, id.Guild, calendar.Day) (persistence.Board, error)

// boardOf finds where a season's board is stored. It refuses a season that has not begun.
func (h *Host) boardOf(r *persistence.Reader, guild id.Guild, name view.BoardName, season int) (persistence.Board, error) {
	stored, err := r.Guild(guild)
	season = cmp.Or(season, stored.Season)
	if err == nil && (season < 1 || season > stored.Season) {
		err = &Refusal{Code: NoSuchSeason, Text: strconv.Itoa(stored.Season)}
	}
	for _, game := range h.games {
		if find := game.DayBoards[name]; find != nil && err == nil && season == stored.Season {
			return find(r, guild, calendarOf(stored.Calendar).DayAt(h.now()))
		}
	}
	return persistence.Board{Guild: guild, Season: season, Name: string(name), Archived: season < stored.Season}, err
}

func (a *Action) currentBoard(name view.BoardName) persistence.Board {
	return persistence.Board{Guild: a.guild.ID, Season: a.guild.Season, Name: string(name)}
}

// RowOf is a standing as a viewer sees it.
func RowOf(s persistence.Standing) view.Row {
	return view.Row{Rank: s.Rank, Member: view.Member{ID: s.User, Name: s.Name}, Score: s.Score, Tiebreak: s.Tiebreak}
}

// Record is a member's record on one of this season's boards.
func (a *Action) Record(name view.BoardName, user id.User) (persistence.Record, error) {
	return a.Tx.Record(a.currentBoard(name), user)
}

// UpdateRecord changes a member's record on one of this season's boards. It writes only if the record has changed.
func (a *Action) UpdateRecord(name view.BoardName, user id.User, change func(*persistence.Record)) error {
	board := a.currentBoard(name)
	before, err := a.Tx.Record(board, user)
	if err != nil {
		return err
	}
	after := before
	change(&after)
	if after == before {
		return nil
	}
	return a.Tx.SetRecord(board, user, after)
}

// RaiseScore makes a score the member's record on one of this season's boards, if it is their best.
func (a *Action) RaiseScore(name view.BoardName, user id.User, score int64) error {
	return a.Tx.RaiseScore(a.currentBoard(name), user, score)
}

const (
	pageSize = 10
	maxPage  = 1_000_000 // keeps a forged page number from overflowing
)

// forPage treats a page past the counted ranks as a long read, because the database walks every row before it.
func forPage(ctx context.Context, page int) context.Context {
	if page >= view.CountedRanks/pageSize {
		return ForLongRead(ctx)
	}
	return ctx
}

// paged fetches a page and one row more, which tells whether another page follows.
// If the page no longer exists, it returns the first page.
func paged[Row any](size, page int, fetch func(skip, limit int) ([]Row, error)) ([]Row, view.Paging, error) {
	page = min(max(page, 0), maxPage)
	rows, err := fetch(page*size, size+1)
	if err == nil && len(rows) == 0 && page > 0 {
		return paged(size, 0, fetch)
	}
	return rows[:min(len(rows), size)], view.Paging{Page: page, More: len(rows) > size}, err
}
