package persistence

import (
	"errors"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"arbalest/persistence/id"
)

// explainer notes how SQLite plans each query that passes through it.
type explainer struct {
	session
	steps []string
}

func (e *explainer) explain(query string, args []any) {
	r := Reader{session: e.session, contextErr: func() error { return nil }}
	steps, _ := list(&r, func(scan scanner) (step string, err error) {
		var ignored int
		err = scan.into(&ignored, &ignored, &ignored, &step)
		return step, err
	}, `EXPLAIN QUERY PLAN `+query, args...)
	e.steps = append(e.steps, steps...)
}

func (e *explainer) row(query string, args ...any) scanner {
	e.explain(query, args)
	return e.session.row(query, args...)
}

func (e *explainer) exec(query string, args ...any) error {
	e.explain(query, args)
	return e.session.exec(query, args...)
}

func (e *explainer) execAndCount(query string, args ...any) (int64, error) {
	e.explain(query, args)
	return e.session.execAndCount(query, args...)
}

func (e *explainer) query(query string, args []any, read func(rows) error) error {
	e.explain(query, args)
	return e.session.query(query, args, read)
}

func tieAmong(r *Reader, hidden string) error {
	return errOf(column[int64](r.row(`SELECT `+tieAbove(hidden)+` FROM records own WHERE guild_id = ?1 AND user_id = ?2`, home, alice)))
}

// Accounts, finished games and the ledger pile up for ever, so play must reach its rows by an index.
func TestPlayReadsNothingThatPilesUp(t *testing.T) {
	store, err := Open(t.Context(), filepath.Join(t.TempDir(), "arbalest.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	wallets, wins, now := Board{Guild: home, Name: WalletBoard}, Board{Guild: home, Season: 1, Name: "wumpus"}, time.Now()
	mustWrite(t, store, fund(cause, alice, 1))
	mustWrite(t, store, func(tx *Tx) error { return tx.SetRecord(wins, alice, Record{Score: 1}) })

	// Only a handful of games is open, so those may be sorted.
	const open = "open_matches|open_battles|due_matches"
	for name, tc := range map[string]struct {
		indexes string
		ask     func(*Reader) error
	}{
		"richest":    {"accounts_by_balance", func(r *Reader) error { return errOf(r.Standings(wallets, 0, 11)) }},
		"own wealth": {"accounts_by_balance", func(r *Reader) error { return errOf(r.Standing(wallets, alice)) }},
		"hidden tie": {"hidden_records_by_score", func(r *Reader) error { return tieAmong(r, "1") }},
		"shown tie":  {"records_by_score", func(r *Reader) error { return tieAmong(r, "0") }},
		"best":       {"records_by_score", func(r *Reader) error { return errOf(r.Standings(wins, 0, 11)) }},
		"own best":   {"records_by_score", func(r *Reader) error { return errOf(r.Standing(wins, alice)) }},
		"history":    {"postings_by_member", func(r *Reader) error { return errOf(r.History(home, alice, 0, 11)) }},
		"big wins":   {"big_wins", func(r *Reader) error { return errOf(r.BigWins(home, 6)) }},
		"banned":     {"banned_accounts", func(r *Reader) error { return errOf(r.BannedAccounts(home, 0, 11)) }},
		"movements": {`postings_by_member \(guild_id=\? AND user_id=\? AND transfer_id>`, func(r *Reader) error {
			return r.EachMovement(home, time.Time{}, endOfTime, 10, func(Movement) {})
		}},
		"players":      {"closed_matches", func(r *Reader) error { return r.EachPlayer(home, now, now, 10, func(id.User, bool) {}) }},
		"finished":     {"closed_matches ", func(r *Reader) error { return errOf(r.ClosedMatches(home, 10)) }},
		"last hunt":    {"closed_matches_by_starter", func(r *Reader) error { return errOf(r.LastClosedMatch(CrossbowKey{}, "hunt")) }},
		"in a channel": {open, func(r *Reader) error { return errOf(r.OpenMatch(home, 1, "hunt")) }},
		"in a server":  {open, func(r *Reader) error { return errOf(r.OpenMatches(home, 10)) }},
		"a member's":   {open, func(r *Reader) error { return errOf(r.PlaysIn(home, alice)) }},
		"staked":       {open, func(r *Reader) error { return errOf(r.StakedMatches(home)) }},
		"due":          {open, func(r *Reader) error { return errOf(r.DueMatches(id.Shard{}, now, time.Hour, 100)) }},
		"reminders":    {"due_reminders", func(r *Reader) error { return errOf(r.DueReminders(id.Shard{}, now, 100)) }},
		"due roles":    {"due_role_grants", func(r *Reader) error { return errOf(r.DueRoleGrants(id.Shard{}, now, 100)) }},
		"champion":     {"champion_grants", func(r *Reader) error { return errOf(r.Champion(home, 1)) }},
		"purchases":    {"unsettled_purchases", func(r *Reader) error { return errOf(r.UnsettledPurchases(home)) }},
		"unmoved":      {open, func(r *Reader) error { return errOf(r.UnmovedMatches(id.Shard{}, "duel", now, now, 100)) }},
	} {
		plan := mustRead(t, store, func(r *Reader) (string, error) {
			e, explained := &explainer{session: r.session}, *r
			explained.session = e
			if err := tc.ask(&explained); err != nil && !errors.Is(err, ErrNotFound) {
				return "", err
			}
			return strings.Join(e.steps, "\n"), nil
		})
		slow := regexp.MustCompile(`SCAN (accounts|matches|records|postings|transfers|spins|\w)( |$)|TEMP B-TREE FOR ORDER BY\n`) // only the last step, which has a page's rows, may sort
		if !regexp.MustCompile("INDEX ("+tc.indexes+")").MatchString(plan) || tc.indexes != open && slow.MatchString(plan) {
			t.Errorf("%s, which should use %s:\n%s", name, tc.indexes, plan)
		}
	}
}

// A join by the server alone compares each of its members with every other, which takes hours on a large server.
func TestTheAuditJoinsMembersByTheirIDs(t *testing.T) {
	store, _ := openStore(t)
	plan := mustRead(t, store, func(r *Reader) (string, error) {
		e, explained := &explainer{session: r.session}, *r
		explained.session = e
		_, err := explained.Audit()
		return strings.Join(e.steps, "\n"), err
	})
	if !strings.Contains(plan, "(guild_id=? AND user_id=?)") || strings.Contains(plan, "INDEX (guild_id=?)") {
		t.Error(plan)
	}
}

// An erasure holds the writer, so it must reach a member's rows without passing the rest of their server's.
func TestAnErasureReadsOnlyItsMembersRows(t *testing.T) {
	store, _ := openStore(t)
	mustWrite(t, store, fund(cause, alice, 0))
	e := new(explainer)
	mustWrite(t, store, func(tx *Tx) error {
		explained := *tx
		e.session, explained.session = tx.session, e
		return explained.Erase(home, alice, cause.At)
	})
	// These tables have few rows in a server, and of the accounts only the lowest id is read.
	small := regexp.MustCompile(`\b(accounts|seasons|role_offers|crossbow_keys|crossbow_passes)\b`)
	wholeServer := regexp.MustCompile(`^(SCAN|SEARCH) (\w+)( USING .*\(guild_id=\?\))?$`)
	for _, step := range e.steps {
		if wholeServer.MatchString(step) && !small.MatchString(step) {
			t.Error(step)
		}
	}
	if len(e.steps) < len(firstErasureStatements) {
		t.Errorf("only these steps were explained: %q", e.steps)
	}
}
