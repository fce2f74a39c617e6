package persistence

import (
	"errors"
	"sort"
	"time"

	"arbalest/games/credit"
	"arbalest/persistence/id"
)

// Movement is a change to a member's wallet or to their held credits.
type Movement struct {
	User, Actor id.User
	Reason      Reason
	Amount      credit.Cents
}

// EachMovement visits at most limit of a server's movements in a span of time, in no order. Its time grows with the server's accounts too.
// An index of times would slow every spin, so it turns the span into transfers' numbers, and looks those up for each account.
func (r *Reader) EachMovement(guild id.Guild, from, until time.Time, limit int, visit func(Movement)) error {
	first, err := r.firstTransferAt(from)
	if err != nil {
		return err
	}
	end, err := r.firstTransferAt(until)
	if err != nil || first >= end {
		return err
	}
	return r.each(func(scan scanner) error {
		var m Movement
		err := scan.into(&m.User, &m.Actor, &m.Reason, &m.Amount)
		if err == nil {
			visit(m)
		}
		return err
	}, `
		SELECT p.user_id, t.actor_id, t.reason, p.amount
		FROM accounts a CROSS JOIN postings p INDEXED BY postings_by_member CROSS JOIN transfers t
		WHERE a.guild_id = ?1 AND p.guild_id = ?1 AND p.user_id = a.user_id AND p.transfer_id >= ?2 AND p.transfer_id < ?3 AND t.id = p.transfer_id
		LIMIT ?4`, guild, first, end, limit)
}

// longestFastSpell is how many transfers in a row may have been dated by a fast clock, and still be told from later ones.
const longestFastSpell = 20_000

// firstTransferAt is the number after that of the last transfer before a time. Numbers rise with time, except where a fast
// clock was set back. A search may stop at the start of such a spell, so it goes on if an earlier time follows soon after.
func (r *Reader) firstTransferAt(at time.Time) (first int64, _ error) {
	for {
		found, err := r.searchTransfers(first, at)
		if err != nil {
			return 0, err
		}
		earlier, err := column[int64](r.row(`SELECT id FROM transfers WHERE id >= ?1 AND id <= ?2 AND at < ?3 ORDER BY id DESC LIMIT 1`,
			found, found+longestFastSpell, at.UnixMilli()))
		if errors.Is(err, ErrNotFound) {
			return found, nil
		} else if err != nil {
			return 0, err
		}
		first = earlier + 1
	}
}

// searchTransfers is a binary search, from the number least, for where the transfers reach a time.
func (r *Reader) searchTransfers(least int64, at time.Time) (int64, error) {
	last, err := column[int64](r.row(`SELECT coalesce(max(id), 0) FROM transfers`))
	offset := sort.Search(int(last+1-least), func(offset int) bool {
		if err != nil {
			return true
		}
		var posted int64
		posted, err = column[int64](r.row(`SELECT at FROM transfers WHERE id >= ?1 ORDER BY id LIMIT 1`, least+int64(offset)))
		return posted >= at.UnixMilli()
	})
	if errors.Is(err, ErrNotFound) { // the ledger is empty
		return 0, nil
	}
	return least + int64(offset), err
}

// EachPlayer visits the members who took part in a match that ended in a span of time after at least one move, or began a daily cave then.
// A member may be visited many times, but each game has one visit as its starter. It makes at most limit visits.
func (r *Reader) EachPlayer(guild id.Guild, from, until time.Time, limit int, visit func(user id.User, starter bool)) error {
	const ended = `m.guild_id = ?1 AND m.closing <> '' AND m.moved_at >= ?2 AND m.moved_at < ?3 AND m.turn > 0`
	const longestDay = 3 * 24 * time.Hour // when the server's time zone changes
	return r.each(func(scan scanner) error {
		var (
			user    id.User
			starter bool
		)
		err := scan.into(&user, &starter)
		if err == nil {
			visit(user, starter)
		}
		return err
	}, `
		SELECT m.starter_id, 1 FROM matches m INDEXED BY closed_matches WHERE `+ended+`
		UNION ALL SELECT a.user_id, 1 FROM daily_caves c CROSS JOIN daily_attempts a INDEXED BY daily_attempts_by_score
			WHERE c.guild_id = ?1 AND c.ends_at > ?2 AND c.ends_at < ?4 AND a.guild_id = ?1 AND a.cave = c.number AND a.started_at >= ?2 AND a.started_at < ?3
		UNION ALL SELECT d.user_id, 0 FROM matches m INDEXED BY closed_matches CROSS JOIN duelists d
			WHERE `+ended+` AND d.match_id = m.id AND d.user_id IS NOT NULL
		UNION ALL SELECT v.actor_id, 0 FROM matches m INDEXED BY closed_matches CROSS JOIN moves v
			WHERE `+ended+` AND v.match_id = m.id AND v.actor_id NOT IN (0, m.starter_id)
		LIMIT ?5`, guild, from.UnixMilli(), until.UnixMilli(), until.Add(longestDay).UnixMilli(), limit)
}
