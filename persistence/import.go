package persistence

import (
	"time"

	"arbalest/persistence/id"
)

// Claimed finds when an action's idempotency key was taken.
func (r *Reader) Claimed(guild id.Guild, key string) (at time.Time, err error) {
	err = r.row(`SELECT at FROM actions WHERE guild_id = ?1 AND source = ?2`, guild, key).into(instant{&at})
	return at, err
}

// StakedMatches lists a server's open matches that hold a stake.
func (r *Reader) StakedMatches(guild id.Guild) ([]Match, error) {
	return list(r, scanMatch, selectOpenMatch+`
		AND EXISTS (SELECT 1 FROM stakes WHERE match_id = matches.id) ORDER BY id`, guild)
}
