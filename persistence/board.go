package persistence

import (
	"errors"

	"arbalest/persistence/id"
)

// WalletBoard is the name of the board that ranks balances. Every other board ranks Records.
const WalletBoard = "credits"

// Board is one leaderboard of one server in one season.
type Board struct {
	Guild  id.Guild
	Season int
	Name   string
	// Archived means that the season has ended. Its final balances are then stored as Records.
	Archived bool
}

// Record is a member's best on a board. A Score of zero does not rank.
type Record struct {
	Score    int64
	Tiebreak int64
	Streak   int64 // the length of the current streak
}

// Record is the zero Record for a member who has none.
func (r *Reader) Record(b Board, user id.User) (Record, error) {
	var record Record
	err := r.row(`SELECT score, tiebreak, streak FROM records WHERE guild_id = ?1 AND season = ?2 AND board = ?3 AND user_id = ?4`,
		b.Guild, b.Season, b.Name, user).into(&record.Score, &record.Tiebreak, &record.Streak)
	if errors.Is(err, ErrNotFound) {
		return Record{}, nil
	}
	return record, err
}

// insertRecord adds a record of ?5 to ?7 for member ?4. It is hidden if their account is, unless that is an anonymous one.
const insertRecord = `
	INSERT INTO records (guild_id, season, board, user_id, score, tiebreak, streak, hidden)
	VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, (SELECT count(*) FROM accounts WHERE guild_id = ?1 AND user_id = ?4 AND hidden = 1 AND user_id > 0))
	ON CONFLICT (guild_id, season, board, user_id) `

// SetRecord replaces a member's record.
func (t *Tx) SetRecord(b Board, user id.User, record Record) error {
	return t.exec(insertRecord+`DO UPDATE SET score = ?5, tiebreak = ?6, streak = ?7`,
		b.Guild, b.Season, b.Name, user, record.Score, record.Tiebreak, record.Streak)
}

// RaiseScore makes a score the member's record, unless they have a better one.
func (t *Tx) RaiseScore(b Board, user id.User, score int64) error {
	return t.exec(insertRecord+`DO UPDATE SET score = ?5 WHERE records.score < ?5`, b.Guild, b.Season, b.Name, user, score, 0, 0)
}

// hideRecordsWithAccount must follow every statement that hides or shows the account of member ?2.
const hideRecordsWithAccount = `
	UPDATE records INDEXED BY records_by_member SET hidden = 1 - hidden
	WHERE guild_id = ?1 AND user_id = ?2 AND user_id > 0 AND hidden <> (SELECT hidden FROM accounts WHERE guild_id = ?1 AND user_id = ?2)`
