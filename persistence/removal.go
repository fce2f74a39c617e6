package persistence

import (
	"errors"
	"time"

	"arbalest/persistence/id"
)

// Tenant is a server that has data here.
type Tenant struct {
	Guild   id.Guild
	Removed time.Time // when the bot was found to be out of it; zero while it is in
	Pause   Pause
}

// Tenants lists the servers that have data, among the ids from first to last.
func (r *Reader) Tenants(first, last id.Guild) ([]Tenant, error) {
	read := func(scan scanner) (t Tenant, err error) {
		var removed *int64
		if err = scan.into(&t.Guild, &removed, &t.Pause); removed != nil {
			t.Removed = time.UnixMilli(*removed).UTC()
		}
		return t, err
	}
	const inRange = ` WHERE guild_id BETWEEN ?1 AND ?2 `
	return list(r, read, withBanks+`
		SELECT known.guild_id, g.removed_at, coalesce(g.pause, '')
		FROM (
			SELECT guild_id FROM banks`+inRange+`UNION SELECT guild_id FROM guilds`+inRange+`UNION SELECT guild_id FROM pages`+inRange+`
			UNION SELECT guild_id FROM watches`+inRange+`UNION SELECT guild_id FROM game_switches`+inRange+`UNION SELECT guild_id FROM narrators`+inRange+`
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

// wipe deletes some rows at a time: those that pick finds, from each table in turn.
type wipe struct {
	pick   string // takes ?1 the server and ?2 a limit
	tables []keyedTable
}

type keyedTable struct{ name, key string }

func rowsOf(table, key string) wipe {
	return wipe{`SELECT ` + key + ` FROM ` + table + ` WHERE guild_id = ?1 ORDER BY ` + key, []keyedTable{{table, `guild_id = ?1 AND (` + key + `)`}}}
}

// Children come before the rows that they refer to.
var wipes = []wipe{
	{`SELECT id FROM matches WHERE guild_id = ?1 ORDER BY starter_id, id`, []keyedTable{
		{"moves", "match_id"}, {"stakes", "match_id"}, {"duelists", "match_id"}, {"crossbow_hunts", "match_id"}, {"matches", "id"},
	}},
	{`SELECT transfer_id FROM postings WHERE guild_id = ?1 AND user_id IS NOT NULL ORDER BY user_id, transfer_id`, []keyedTable{
		{"spins", "transfer_id"}, {"transfers", "id"}, {"postings", "transfer_id"},
	}},
	rowsOf("slot_seeds", "user_id, generation"),
	rowsOf("records", "season, board, user_id"),
	rowsOf("allowances", "user_id, kind"),
	rowsOf("crossbow_keys", "channel_id, user_id, kind"),
	rowsOf("accounts", "user_id"),
	rowsOf("actions", "source"),
	rowsOf("erasures", "digest"),
	rowsOf("erasure_keys", "guild_id"),
	rowsOf("watches", "channel_id, board"),
	rowsOf("page_channels", "channel_id"),
	rowsOf("narrators", "guild_id"),
	rowsOf("pages", "guild_id"),
	rowsOf("game_switches", "channel_id, game"),
	rowsOf("seasons", "number"),
	rowsOf("guilds", "guild_id"),
}

// WipeSome deletes a little of a server whose Pause is BeingWiped, and reports whether nothing is left.
// The audit leaves such a server out. Its Pause goes last.
func (t *Tx) WipeSome(guild id.Guild, limit int) (done bool, err error) {
	if g, err := t.Guild(guild); err != nil || g.Pause != BeingWiped {
		return true, err
	}
	// A transfer goes before its postings, because they are what finds it.
	if err := t.exec(t.dialect.deferReferences); err != nil {
		return false, err
	}
	for _, w := range wipes {
		if found, err := t.wipeSome(w, guild, limit); found || err != nil {
			return false, err
		}
	}
	return true, nil
}

func (t *Tx) wipeSome(w wipe, guild id.Guild, limit int) (found bool, _ error) {
	for _, table := range w.tables {
		err := t.change(ErrNotFound, `DELETE FROM `+table.name+` WHERE `+table.key+` IN (`+w.pick+` LIMIT ?2)`, guild, limit)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return false, err
		}
		found = found || err == nil
	}
	return found, nil
}
