package text

import (
	"arbalest/bot/internal/view"
	"arbalest/games/credit"
)

// BoardTitle names a leaderboard.
func (p *Printer) BoardTitle(name view.BoardName) string { return p.Say("board.title." + string(name)) }

// Score is what a row of a leaderboard has achieved.
func (p *Printer) Score(board view.BoardName, row view.Row) string {
	if board == view.WumpusBoard {
		return p.Count("board.wins", int(row.Score), "Streak", p.Number(row.Tiebreak))
	}
	return p.Credits(credit.Cents(row.Score))
}
