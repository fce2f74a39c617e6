package persistence

import (
	"math"

	"arbalest/persistence/id"
)

// Standing is a member's place on a board. Hidden members have none, and leave no gap.
type Standing struct {
	Rank     int
	User     id.User
	Name     string
	Score    int64
	Tiebreak int64
}

// ranking is the SQL of one kind of board. Its arguments are ?1 guild, ?2 season and ?3 board.
// It walks indexes alone, because looking up each account that it passes would take ten times as long.
type ranking struct {
	rows  string // user_id, score, tiebreak and tie_order of everyone who ranks
	order string
	// above has the ranges of the index that come before user ?4 with score ?5 and tiebreak ?6.
	above []string
}

var walletRanking = ranking{
	rows:  `SELECT user_id, balance AS score, 0 AS tiebreak, user_id AS tie_order FROM accounts WHERE guild_id = ?1 AND hidden = 0`,
	order: ` ORDER BY balance DESC, user_id`,
	above: []string{`balance > ?5`, `balance = ?5 AND user_id < ?4`},
}

var recordRanking = ranking{
	rows: `SELECT user_id, score, tiebreak, coalesce(r.tie_order, user_id) AS tie_order FROM records r
		WHERE guild_id = ?1 AND season = ?2 AND board = ?3 AND hidden = 0 AND score > 0`,
	order: ` ORDER BY score DESC, tiebreak DESC, coalesce(r.tie_order, user_id)`,
	above: []string{`score > ?5`, `score = ?5 AND tiebreak > ?6`, `score = ?5 AND tiebreak = ?6 AND coalesce(r.tie_order, user_id) < ?4`},
}

func (b Board) ranking() ranking {
	if b.Name == WalletBoard && !b.Archived {
		return walletRanking
	}
	if b.Name == dailyBoard && !b.Archived {
		return dailyRanking
	}
	return recordRanking
}

// withNames adds the members' names to a few rows of a ranking.
func withNames(rows string) string {
	return `SELECT user_id, (SELECT name FROM accounts a WHERE a.guild_id = ?1 AND a.user_id = page.user_id), score, tiebreak
		FROM (` + rows + `) page ORDER BY score DESC, tiebreak DESC, tie_order`
}

func scanStanding(scan scanner) (Standing, error) {
	var s Standing
	err := scan.into(&s.User, &s.Name, &s.Score, &s.Tiebreak)
	return s, err
}

// Standings lists a board from the top down. Ties go to the older Discord account.
func (r *Reader) Standings(b Board, skip, limit int) ([]Standing, error) {
	sql := b.ranking()
	standings, err := list(r, scanStanding, withNames(sql.rows+sql.order+` LIMIT ?4 OFFSET ?5`), b.Guild, b.Season, b.Name, limit, skip)
	for i := range standings {
		standings[i].Rank = skip + i + 1
	}
	return standings, err
}

// Standing finds one member's place. Its time grows with the rank.
func (r *Reader) Standing(b Board, user id.User) (Standing, error) {
	return r.StandingWithin(b, user, math.MaxInt)
}

// StandingWithin is Standing, except that it stops counting after the given rank. A member further down gets a Rank of 0.
func (r *Reader) StandingWithin(b Board, user id.User, lastRank int) (Standing, error) {
	sql := b.ranking()
	s, err := scanStanding(r.row(withNames(sql.rows+` AND user_id = ?4`), b.Guild, b.Season, b.Name, user))
	if err != nil {
		return s, err
	}
	above := 0
	for _, indexRange := range sql.above {
		count, err := column[int](r.row(`SELECT count(*) FROM (`+sql.rows+` AND `+indexRange+` LIMIT ?7) above`,
			b.Guild, b.Season, b.Name, user, s.Score, s.Tiebreak, lastRank-above))
		above += count
		if err != nil || above == lastRank {
			return s, err
		}
	}
	s.Rank = above + 1
	return s, nil
}
