package persistence

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"strconv"
	"time"

	"arbalest/persistence/id"
)

// Every statement of an erasure takes the server as ?1, the member as ?2, and the anonymous account that replaces the member as ?3.

// A ban deletes these rows too.
const (
	deleteCrossbowKeys   = `DELETE FROM crossbow_keys WHERE guild_id = ?1 AND user_id = ?2`
	deleteCrossbowPasses = `DELETE FROM crossbow_passes WHERE guild_id = ?1 AND ?2 IN (owner_id, guest_id)`
	deleteVotes          = `DELETE FROM votes WHERE guild_id = ?1 AND user_id = ?2`
)

// firstErasureStatements hide the member, and delete the rows that a member has few of.
var firstErasureStatements = []string{
	`INSERT INTO accounts (guild_id, user_id, name, hidden) VALUES (?1, ?3, '—', 1)`,
	// A member without an account can have moves in another's match, so they too need a row that marks the erasure.
	`INSERT INTO accounts (guild_id, user_id, name, hidden, replaced_by) VALUES (?1, ?2, '—', 1, ?3)
	ON CONFLICT (guild_id, user_id) DO UPDATE SET name = '—', username = '', hidden = 1, replaced_by = ?3`,

	`UPDATE seasons SET done_up_to = 0 WHERE guild_id = ?1 AND done_up_to = ?2`,
	`DELETE FROM records WHERE guild_id = ?1 AND user_id = ?2 AND season >= coalesce((SELECT season FROM guilds WHERE guild_id = ?1), 1)`,
	// A banned member must not return to the boards of ended seasons as a former member.
	`DELETE FROM records INDEXED BY records_by_member
	WHERE guild_id = ?1 AND user_id = ?2 AND (SELECT banned FROM accounts WHERE guild_id = ?1 AND user_id = ?2) = 1`,
	hideRecordsWithAccount,
	`DELETE FROM allowances WHERE guild_id = ?1 AND user_id = ?2`,
	// The first two tests of the kind only make SQLite choose the index allowances_of_pairs.
	`DELETE FROM allowances WHERE guild_id = ?1 AND kind > '' AND kind LIKE '%:%' AND kind LIKE '%:' || ?2`,
	`UPDATE reminders SET user_id = ?3 WHERE guild_id = ?1 AND user_id = ?2`,
	`UPDATE challenge_pings SET actor_id = ?3 WHERE guild_id = ?1 AND actor_id = ?2`,
	`DELETE FROM challenge_pings WHERE guild_id = ?1 AND user_id = ?2`,
	// A role that the bot has yet to take back keeps its row until then.
	`DELETE FROM role_grants WHERE guild_id = ?1 AND user_id = ?2 AND due_at = 0`,
	`UPDATE role_offers SET admin_id = 0 WHERE guild_id = ?1 AND admin_id = ?2`,
	`DELETE FROM pings_off WHERE guild_id = ?1 AND user_id = ?2`,
	`DELETE FROM narrators WHERE guild_id = ?1 AND starter_id = ?2`,
	deleteCrossbowKeys,
	deleteCrossbowPasses,
	deleteVotes,
	`DELETE FROM daily_records WHERE guild_id = ?1 AND user_id = ?2`,
}

// A transaction erases this many rows of a kind, so other servers' play waits a few milliseconds at most.
const erasedAtOnce = 100

func erasureBatch(selectKeys string) string {
	return `(` + selectKeys + ` LIMIT ` + strconv.Itoa(erasedAtOnce) + `)`
}

var (
	latestTransfers = erasureBatch(`SELECT transfer_id FROM postings WHERE guild_id = ?1 AND user_id = ?2 ORDER BY transfer_id DESC`)
	someDuels       = erasureBatch(`SELECT match_id FROM duelists WHERE guild_id = ?1 AND user_id = ?2 ORDER BY match_id`)
)

// erasureSteps take one batch each of the rows that pile up. The statements of a step change rows that the
// audit compares with each other, and the last statement changes the rows by which the batch is found.
var erasureSteps = [][]string{
	{
		`UPDATE stakes SET user_id = ?3 WHERE guild_id = ?1 AND user_id = ?2 AND match_id IN ` + someDuels,
		`UPDATE duelists SET user_id = ?3 WHERE guild_id = ?1 AND user_id = ?2 AND match_id IN ` + someDuels,
	},
	{`UPDATE stakes SET user_id = ?3 WHERE (match_id, user_id, pick) IN ` +
		erasureBatch(`SELECT match_id, user_id, pick FROM stakes WHERE guild_id = ?1 AND user_id = ?2`)},
	{`UPDATE matches SET starter_id = ?3, message_id = CASE WHEN closing = '' THEN message_id ELSE 0 END WHERE id IN ` +
		erasureBatch(`SELECT id FROM matches WHERE guild_id = ?1 AND starter_id = ?2`)},
	{
		// A source names an interaction, and a note is an admin's words: either could name the member.
		`UPDATE transfers SET note = '', source = CASE WHEN actor_id = ?2 THEN '' ELSE source END,
			actor_id = CASE WHEN actor_id = ?2 THEN ?3 ELSE actor_id END
		WHERE id IN ` + latestTransfers,
		`UPDATE spins SET user_id = ?3 WHERE transfer_id IN ` + latestTransfers,
		`UPDATE postings SET user_id = ?3 WHERE guild_id = ?1 AND user_id = ?2 AND transfer_id IN ` + latestTransfers,
	},
	{`UPDATE transfers SET actor_id = ?3, source = '' WHERE id IN ` +
		erasureBatch(`SELECT id FROM transfers WHERE guild_id = ?1 AND actor_id = ?2 AND reason <> 'spin'`)},
	{`UPDATE moves SET actor_id = ?3, source = '' WHERE (match_id, turn) IN ` +
		erasureBatch(`SELECT match_id, turn FROM moves WHERE guild_id = ?1 AND actor_id = ?2`)},
	{`UPDATE seasons SET actor_id = ?3, source = '' WHERE guild_id = ?1 AND number IN ` +
		erasureBatch(`SELECT number FROM seasons WHERE guild_id = ?1 AND actor_id = ?2`)},
	{`DELETE FROM slot_seeds WHERE guild_id = ?1 AND user_id = ?2 AND generation IN ` +
		erasureBatch(`SELECT generation FROM slot_seeds WHERE guild_id = ?1 AND user_id = ?2 ORDER BY generation`)},
	{`DELETE FROM daily_attempts WHERE guild_id = ?1 AND user_id = ?2 AND cave IN ` +
		erasureBatch(`SELECT cave FROM daily_attempts WHERE guild_id = ?1 AND user_id = ?2 ORDER BY cave`)},
	{`DELETE FROM actions WHERE guild_id = ?1 AND source IN ` +
		erasureBatch(`SELECT source FROM actions WHERE guild_id = ?1 AND source > 'crossbow:' || ?2 || ':' AND source < 'crossbow:' || ?2 || ';'`)},
}

const lastErasureStatement = `DELETE FROM accounts WHERE guild_id = ?1 AND user_id = ?2`

// Erase removes a member's identity from one server, however long that takes. It is BeginErasure, and then EraseSome until nothing is left.
func (t *Tx) Erase(guild id.Guild, user id.User, at time.Time) error {
	err := t.BeginErasure(guild, user, at, nil)
	for done := false; !done && err == nil; {
		done, err = t.EraseSome(guild, user)
	}
	return err
}

// BeginErasure deletes a member's name and this season's records, and from then on Account does not find them. EraseSome then passes
// their postings, moves and places in ended seasons to an anonymous account with a negative id, so the ledger still balances and games
// still replay. If they had an account it must be empty, and a keyed hash of their id is kept with the scores and any ban: see ErasedOn.
func (t *Tx) BeginErasure(guild id.Guild, user id.User, at time.Time, keep Scores) error {
	if _, err := t.Replacement(guild, user); !errors.Is(err, ErrNotFound) {
		return err
	}
	switch account, err := t.Account(guild, user); {
	case errors.Is(err, ErrNotFound):
	case err != nil:
		return err
	case account.Balance != 0 || account.Held != 0:
		return errOutOfRange
	default:
		if err := t.recordErasure(guild, user, at, keep, account.Banned); err != nil {
			return err
		}
	}
	lowest, err := column[id.User](t.row(`SELECT coalesce(min(user_id), 0) FROM accounts WHERE guild_id = ?1`, guild))
	if err != nil {
		return err
	}
	_, err = t.runErasureStep(firstErasureStatements, guild, user, min(lowest, 0)-1)
	return err
}

// EraseSome continues what BeginErasure began by one batch, and reports whether nothing is left to do.
// It looks at every kind of row each time, so it also finds a row that was added since the last batch.
func (t *Tx) EraseSome(guild id.Guild, user id.User) (done bool, err error) {
	if g, err := t.Guild(guild); err != nil || g.Pause == BeingWiped {
		return true, err // the wipe deletes the member's rows, and may have deleted the anonymous account already
	}
	anonymous, err := t.Replacement(guild, user)
	if errors.Is(err, ErrNotFound) {
		return true, nil
	} else if err != nil {
		return false, err
	}
	if moved, err := t.anonymiseRecords(guild, user, anonymous); err != nil || moved >= erasedAtOnce {
		return false, err
	}
	for _, step := range erasureSteps {
		if changed, err := t.runErasureStep(step, guild, user, anonymous); err != nil || changed >= erasedAtOnce {
			return false, err
		}
	}
	return true, t.exec(lastErasureStatement, guild, user)
}

// runErasureStep returns how many rows the last statement changed.
func (t *Tx) runErasureStep(statements []string, guild id.Guild, user, anonymous id.User) (changed int64, err error) {
	for _, statement := range statements {
		if changed, err = t.execAndCount(statement, guild, user, anonymous); err != nil {
			return 0, fmt.Errorf("erase a member: %w", err)
		}
	}
	return changed, nil
}

// anonymiseRecords passes a batch of a member's records to the anonymous account, each in the place that it had.
func (t *Tx) anonymiseRecords(guild id.Guild, user, anonymous id.User) (moved int, _ error) {
	type place struct {
		Board
		tiedAbove int64 // the order of the equal record just above, or 0
	}
	places, err := list(&t.Reader, func(scan scanner) (p place, err error) {
		var shown, hidden int64
		err = scan.into(&p.Season, &p.Name, &shown, &hidden)
		p.tiedAbove = max(shown, hidden)
		return p, err
	}, `SELECT season, board, `+tieAbove("0")+`, `+tieAbove("1")+` FROM records own INDEXED BY records_by_member WHERE guild_id = ?1 AND user_id = ?2 LIMIT ?3`, guild, user, erasedAtOnce)
	for _, p := range places {
		if err == nil {
			err = t.exec(anonymiseRecord, guild, user, anonymous, p.Season, p.Name, roundDownAbove(int64(user), p.tiedAbove))
		}
	}
	return len(places), err
}

// tieAbove selects the order of the equal record just above that of member ?2, or 0.
// It looks among either the hidden records or the rest, because each kind has its own index.
func tieAbove(hidden string) string {
	return `coalesce((
		SELECT coalesce(tie_order, user_id) FROM records
		WHERE guild_id = ?1 AND season = own.season AND board = own.board AND hidden = ` + hidden + ` AND score > 0
			AND score = own.score AND tiebreak = own.tiebreak AND coalesce(tie_order, user_id) < ?2
		ORDER BY coalesce(tie_order, user_id) DESC LIMIT 1), 0)`
}

const anonymiseRecord = `UPDATE records SET user_id = ?3, streak = 0, tie_order = ?6, hidden = 0
	WHERE guild_id = ?1 AND season = ?4 AND board = ?5 AND user_id = ?2`

// roundDownAbove clears as many of n's low bits as leaves it above floor. The result sorts where n did, and tells little more of n than floor does.
func roundDownAbove(n, floor int64) int64 {
	cleared := max(bits.Len64(uint64(n^floor))-1, 0)
	return n >> cleared << cleared
}

// Replacement is the anonymous account that a member's rows are passing to, or ErrNotFound unless their erasure is in progress.
func (r *Reader) Replacement(guild id.Guild, user id.User) (id.User, error) {
	return column[id.User](r.row(`SELECT replaced_by FROM accounts WHERE guild_id = ?1 AND user_id = ?2 AND replaced_by IS NOT NULL`, guild, user))
}

// UnfinishedErasures lists, for each server, the members for whom EraseSome has work to do.
func (r *Reader) UnfinishedErasures() (map[id.Guild][]id.User, error) {
	users := map[id.Guild][]id.User{}
	return users, r.each(func(scan scanner) error {
		var a Account
		err := scan.into(&a.Guild, &a.User)
		users[a.Guild] = append(users[a.Guild], a.User)
		return err
	}, `SELECT guild_id, user_id FROM accounts WHERE replaced_by IS NOT NULL`)
}

// StakesIn lists the open matches in which a member has a stake.
func (r *Reader) StakesIn(guild id.Guild, user id.User) ([]Match, error) {
	return list(r, scanMatch, selectOpenMatch+`AND EXISTS (SELECT 1 FROM stakes WHERE match_id = matches.id AND user_id = ?2) ORDER BY id`, guild, user)
}

// Scrub empties the write-ahead log into the file, which overwrites what has been deleted.
// If a long read such as a backup is in progress, Scrub gives up rather than hold up the writer. On PostgreSQL it does nothing.
func (s *Store) Scrub(ctx context.Context) error {
	if s.postgres != nil {
		return nil
	}
	if s.writer == nil {
		return errReadOnly
	}
	return s.writer.emptyLog(ctx)
}
