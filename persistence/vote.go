package persistence

import "arbalest/persistence/id"

// VoteCount is how many members have voted for one move.
type VoteCount struct {
	Move  string // JSON
	Votes int
}

// Votes counts the votes of a match's current turn, in no order.
func (r *Reader) Votes(m Match) ([]VoteCount, error) {
	read := func(scan scanner) (c VoteCount, err error) {
		err = scan.into(&c.Move, &c.Votes)
		return c, err
	}
	return list(r, read, `SELECT move, count(*) FROM votes WHERE match_id = ?1 AND turn = ?2 GROUP BY move`, m.ID, m.Turn)
}

// HasRoomForVoter reports whether a member has voted in a match before, or fewer than limit members have.
func (r *Reader) HasRoomForVoter(match id.Match, user id.User, limit int) (bool, error) {
	return column[bool](r.row(`
		SELECT CASE WHEN EXISTS (SELECT 1 FROM votes WHERE match_id = ?1 AND user_id = ?2) THEN TRUE
		ELSE (SELECT count(*) FROM votes WHERE match_id = ?1) < ?3 END`, match, user, limit))
}

// SetVote stores a member's vote for a match's current turn, in place of any earlier one.
func (t *Tx) SetVote(m Match, user id.User, move string) error {
	return t.exec(`
		INSERT INTO votes (match_id, user_id, guild_id, turn, move) VALUES (?1, ?2, ?3, ?4, ?5)
		ON CONFLICT (match_id, user_id) DO UPDATE SET turn = ?4, move = ?5`, m.ID, user, m.Guild, m.Turn, move)
}

// DeleteVotes forgets who has voted in a match.
func (t *Tx) DeleteVotes(match id.Match) error {
	return t.exec(`DELETE FROM votes WHERE match_id = ?1`, match)
}
