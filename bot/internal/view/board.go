package view

// BoardName is one of a server's leaderboards.
type BoardName string

const (
	CreditsBoard BoardName = "credits" // Score is the wallet, in cents
	SlotsBoard   BoardName = "slots"   // Score is the best payout, in cents
	WumpusBoard  BoardName = "wumpus"  // Score is wins, Tiebreak the best streak
	BattleBoard  BoardName = "battle"  // Score is a Rating, Tiebreak the rated duels played
)

func BoardNames() []BoardName { return []BoardName{CreditsBoard, SlotsBoard, WumpusBoard, BattleBoard} }

// Paging is a page's place in a list.
type Paging struct {
	Page int  // from 0
	More bool // a page follows
}

// Board is one page of a leaderboard.
type Board struct {
	Paging
	Name   BoardName
	Season int // 0 unless it has ended
	Rows   []Row
	Own    *Row // the asker's place; nil if unranked, or nobody asked
}

type Row struct {
	Rank     int
	Member   Member
	Score    int64
	Tiebreak int64
}
