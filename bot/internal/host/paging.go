package host

import "arbalest/bot/internal/view"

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
