package persistence

import (
	"fmt"
	"slices"
)

const findingsPerCheck = 50

// Audit is what a check of the whole database found.
type Audit struct {
	Accounts   int64
	Transfers  int64
	OpenStakes int64
	Volatile   bool     // PostgreSQL has been told not to sync to disk
	Findings   []string // one sentence for each inconsistency, up to fifty from each check
}

// The checks skip a server that is being wiped: some of its rows are already deleted, so its sums cannot agree.
const guildsBeingWiped = `(SELECT guild_id FROM guilds WHERE pause = '` + string(BeingWiped) + `')`

// ownedPostings gives each member's postings. While an erasure is in progress, the member's postings
// are divided between two accounts, and only their whole adds up, so all count as the anonymous account's.
// Without the cast SQLite could not index the result by member.
const ownedPostings = `(
	SELECT p.transfer_id, p.line, p.guild_id, CAST(coalesce(e.replaced_by, p.user_id) AS BIGINT) AS user_id, p.book, p.amount, p.balance
	FROM postings p LEFT JOIN accounts e ON e.guild_id = p.guild_id AND e.user_id = p.user_id AND e.replaced_by IS NOT NULL
	WHERE p.book <> 'house'
) owned`

// Each check selects one sentence for each inconsistency that it finds.
var auditChecks = []string{
	`SELECT 'transfer ' || t.id || ' has ' || count(p.line) || ' postings that sum to ' || coalesce(sum(p.amount), 0) || ' cents'
	FROM transfers t LEFT JOIN postings p ON p.transfer_id = t.id AND p.guild_id = t.guild_id
	GROUP BY t.id HAVING count(p.line) < 2 OR sum(p.amount) <> 0`,

	`SELECT 'server ' || a.guild_id || ', member ' || a.user_id || ': the wallet holds ' || a.balance || ' cents and the stakes ' || a.held
		|| ', but the ledger says ' || coalesce(p.wallet, 0) || ' and ' || coalesce(p.held, 0)
	FROM accounts a LEFT JOIN (
		SELECT guild_id, user_id, sum(amount) FILTER (WHERE book = 'wallet') AS wallet, sum(amount) FILTER (WHERE book = 'held') AS held
		FROM ` + ownedPostings + ` GROUP BY guild_id, user_id
	) p ON p.guild_id = a.guild_id AND p.user_id = a.user_id
	WHERE (a.balance <> coalesce(p.wallet, 0) OR a.held <> coalesce(p.held, 0)) AND a.guild_id NOT IN ` + guildsBeingWiped,

	`SELECT 'transfer ' || transfer_id || ' notes a balance of ' || coalesce(balance, 0) || ' cents for member ' || user_id
		|| ', but their postings until then sum to ' || running
	FROM (
		SELECT transfer_id, user_id, balance, sum(amount) OVER (PARTITION BY guild_id, user_id, book ORDER BY transfer_id, line) AS running
		FROM ` + ownedPostings + ` WHERE guild_id NOT IN ` + guildsBeingWiped + `
	) p WHERE balance IS NULL OR balance <> running`,

	`SELECT 'server ' || a.guild_id || ', member ' || a.user_id || ': ' || a.held || ' cents are held, but open stakes come to ' || coalesce(s.amount, 0)
	FROM accounts a LEFT JOIN (
		SELECT guild_id, user_id, sum(amount) AS amount FROM (
			SELECT guild_id, user_id, amount FROM stakes WHERE settled = 0 UNION ALL SELECT guild_id, user_id, held FROM role_grants WHERE held > 0
		) unsettled GROUP BY guild_id, user_id
	) s ON s.guild_id = a.guild_id AND s.user_id = a.user_id
	WHERE a.held <> coalesce(s.amount, 0) AND a.guild_id NOT IN ` + guildsBeingWiped,

	`SELECT 'match ' || m.id || CASE WHEN m.closing = '' THEN ' is open but has settled' ELSE ' is over but still holds' END
		|| ' a stake of member ' || s.user_id
	FROM stakes s JOIN matches m ON m.id = s.match_id WHERE (m.closing = '') <> (s.settled = 0)`,

	`SELECT 'duel ' || s.match_id || ' has ' || count(*) || ' stakes of ' || sum(s.amount) || ' cents in all, and has paid ' || sum(s.paid + s.clipped)
	FROM stakes s JOIN duelists d ON d.match_id = s.match_id AND d.user_id = s.user_id
	GROUP BY s.match_id HAVING count(*) <> 2 OR min(s.amount) <> max(s.amount) OR sum(s.paid + s.clipped) <> sum(s.amount * s.settled)`,

	`SELECT 'server ' || a.guild_id || ', member ' || a.user_id || ': their account and their record on ' || r.board || ' disagree on whether they are hidden'
	FROM records r JOIN accounts a ON a.guild_id = r.guild_id AND a.user_id = r.user_id
	WHERE (r.hidden = 1) <> (a.hidden = 1 AND a.user_id > 0)`,

	`SELECT 'spin ' || s.transfer_id || ' bet ' || s.bet || ' cents and paid ' || s.payout || ', but the wallet moved by ' || coalesce(p.amount, 0)
	FROM spins s LEFT JOIN postings p ON p.transfer_id = s.transfer_id AND p.book = 'wallet' AND p.user_id = s.user_id
	WHERE p.amount IS NULL OR p.amount <> s.payout - s.bet`,

	`SELECT 'match ' || m.id || ' is at turn ' || m.turn || ', but its log has ' || count(v.turn) || ' moves'
	FROM matches m LEFT JOIN moves v ON v.match_id = m.id GROUP BY m.id HAVING m.turn <> count(v.turn)`,
}

// Audit checks every transfer, wallet, stake and move log against the others.
func (r *Reader) Audit() (Audit, error) {
	r.liftLimits()
	var a Audit
	err := r.row(`SELECT (SELECT count(*) FROM accounts), (SELECT count(*) FROM transfers), (SELECT count(*) FROM stakes WHERE settled = 0), (`+
		r.dialect.fsyncOff+`)`).
		into(&a.Accounts, &a.Transfers, &a.OpenStakes, &a.Volatile)
	if err != nil {
		return a, fmt.Errorf("audit: %w", err)
	}
	for _, check := range slices.Concat(r.dialect.storageChecks, auditChecks) {
		findings, err := list(r, column[string], check+` LIMIT ?1`, findingsPerCheck)
		if err != nil {
			return a, fmt.Errorf("audit: %w", err)
		}
		a.Findings = append(a.Findings, findings...)
	}
	return a, nil
}
