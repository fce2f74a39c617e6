package persistence

import (
	"errors"
	"strings"
	"time"

	"arbalest/persistence/id"
)

// Tenant is a server that has data here.
type Tenant struct {
	Guild   id.Guild
	Removed time.Time // when the bot was found to have left the server; zero while it is a member
	Pause   Pause
}

// Tenants lists the servers that have data, among the ids from first to last.
func (r *Reader) Tenants(first, last id.Guild) ([]Tenant, error) {
	read := func(scan scanner) (t Tenant, err error) {
		var removed *int64
		err = scan.into(&t.Guild, &removed, &t.Pause)
		if removed != nil {
			t.Removed = time.UnixMilli(*removed).UTC()
		}
		return t, err
	}
	const inRange = ` WHERE guild_id BETWEEN ?1 AND ?2 `
	return list(r, read, withAccountGuilds+`
		SELECT known.guild_id, g.removed_at, coalesce(g.pause, '')
		FROM (
			SELECT guild_id FROM account_guilds`+inRange+`UNION SELECT guild_id FROM guilds`+inRange+`UNION SELECT guild_id FROM pages`+inRange+`
			UNION SELECT guild_id FROM watches`+inRange+`UNION SELECT guild_id FROM game_switches`+inRange+`UNION SELECT guild_id FROM narrators`+inRange+`
			UNION SELECT guild_id FROM role_offers`+inRange+`
		) known
		LEFT JOIN guilds g ON g.guild_id = known.guild_id ORDER BY known.guild_id`, first, last)
}

// SetRemoved stores a Tenant's Removed.
func (t *Tx) SetRemoved(guild id.Guild, at time.Time) error {
	var removed *int64
	if !at.IsZero() {
		removed = new(at.UnixMilli())
	}
	return t.exec(`INSERT INTO guilds (guild_id, removed_at) VALUES (?1, ?2) ON CONFLICT (guild_id) DO UPDATE SET removed_at = ?2`, guild, removed)
}

// wipeStep deletes a batch of rows from each of its tables in turn: the rows whose keys selectKeys returns.
type wipeStep struct {
	selectKeys string // takes the server as ?1, and may take the size of a batch as ?2
	tables     []keyedTable
}

type keyedTable struct{ name, key string }

func wipeTable(table, key string) wipeStep {
	return wipeStep{`SELECT ` + key + ` FROM ` + table + ` WHERE guild_id = ?1 ORDER BY ` + key, []keyedTable{{table, `guild_id = ?1 AND (` + key + `)`}}}
}

// matchesToWipe ends a batch early once it has 2,000 moves, because one match can have a thousand, and they are deleted with it.
// It counts moves by a match's turn, and not by its rows in moves, so that it selects the same matches for each table of its step.
const matchesToWipe = `
	SELECT id FROM (
		SELECT id, sum(turn) OVER (ORDER BY id) - turn AS earlier_moves
		FROM (SELECT id, turn FROM matches WHERE guild_id = ?1 ORDER BY starter_id, id LIMIT ?2) batch
	) counted WHERE earlier_moves < 2000`

// Children come before the rows that they refer to.
var wipeSteps = []wipeStep{
	// These go first, because until then the bot may award a role or settle a purchase.
	wipeTable("role_offers", "role_id"),
	wipeTable("role_grants", "user_id, role_id"),
	wipeTable("votes", "user_id, match_id"),
	wipeTable("crossbow_passes", "channel_id, owner_id, match_id"),
	{matchesToWipe, []keyedTable{
		{"moves", "match_id"}, {"stakes", "match_id"}, {"duelists", "match_id"}, {"crossbow_hunts", "match_id"}, {"reminders", "match_id"}, {"matches", "id"},
	}},
	{`SELECT transfer_id FROM postings WHERE guild_id = ?1 AND user_id IS NOT NULL ORDER BY user_id, transfer_id`, []keyedTable{
		{"spins", "transfer_id"}, {"transfers", "id"}, {"postings", "transfer_id"},
	}},
	wipeTable("slot_seeds", "user_id, generation"),
	wipeTable("records", "season, board, user_id"),
	wipeTable("allowances", "user_id, kind"),
	wipeTable("crossbow_keys", "channel_id, user_id, kind"),
	wipeTable("challenge_pings", "user_id, actor_id, sent_at"),
	wipeTable("pings_off", "user_id"),
	wipeTable("daily_attempts", "user_id, cave"),
	wipeTable("daily_records", "user_id"),
	wipeTable("daily_caves", "number"),
	wipeTable("accounts", "user_id"),
	wipeTable("actions", "source"),
	wipeTable("erasures", "digest"),
	wipeTable("erasure_keys", "guild_id"),
	wipeTable("watches", "channel_id, board"),
	wipeTable("page_channels", "channel_id"),
	wipeTable("narrators", "guild_id"),
	wipeTable("pages", "guild_id"),
	wipeTable("game_switches", "channel_id, game"),
	wipeTable("seasons", "number"),
	wipeTable("guilds", "guild_id"),
}

// HasData reports whether anything at all is stored for a server.
func (r *Reader) HasData(guild id.Guild) (bool, error) {
	tests := make([]string, len(wipeSteps))
	for i, step := range wipeSteps {
		tests[i] = `EXISTS (` + step.selectKeys + `)`
	}
	const batchSize = 1
	return column[bool](r.row(`SELECT `+strings.Join(tests, ` OR `), guild, batchSize))
}

// WipeSome deletes one batch of the rows of a server whose Pause is BeingWiped, and reports whether nothing is left.
// The audit skips such a server, so the row that holds its Pause is deleted last.
func (t *Tx) WipeSome(guild id.Guild, limit int) (done bool, err error) {
	if g, err := t.Guild(guild); err != nil || g.Pause != BeingWiped {
		return true, err
	}
	// Transfers are found through their postings, so they must be deleted while those postings still refer to them.
	if err := t.exec(t.dialect.deferForeignKeys); err != nil {
		return false, err
	}
	for _, w := range wipeSteps {
		if found, err := t.runWipeStep(w, guild, limit); found || err != nil {
			return false, err
		}
	}
	return true, nil
}

func (t *Tx) runWipeStep(w wipeStep, guild id.Guild, limit int) (found bool, _ error) {
	for _, table := range w.tables {
		err := t.execOrFail(ErrNotFound, `DELETE FROM `+table.name+` WHERE `+table.key+` IN (`+w.selectKeys+` LIMIT ?2)`, guild, limit)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return false, err
		}
		found = found || err == nil
	}
	return found, nil
}
