package persistence

import (
	"errors"
	"time"

	"arbalest/persistence/id"
)

// ErrRepeated refuses an action whose idempotency key has been claimed before.
var ErrRepeated = errors.New("that action has been applied already")

// Claim takes an action's idempotency key, or returns ErrRepeated.
func (t *Tx) Claim(guild id.Guild, key string, at time.Time) error {
	const insert = `INSERT INTO actions (guild_id, source, at) VALUES (?1, ?2, ?3)`
	if !t.dialect.prefetches {
		return t.execOrFail(ErrRepeated, insert+` ON CONFLICT DO NOTHING`, guild, key, at.UnixMilli())
	}
	// It looks first, because a look-up can be prefetched and an insert's outcome cannot.
	switch _, err := t.Claimed(guild, key); {
	case err == nil:
		return ErrRepeated
	case !errors.Is(err, ErrNotFound):
		return err
	}
	return t.exec(insert, guild, key, at.UnixMilli())
}

// Claimed finds when an action's idempotency key was taken.
func (r *Reader) Claimed(guild id.Guild, key string) (at time.Time, err error) {
	err = r.row(`SELECT at FROM actions WHERE guild_id = ?1 AND source = ?2`, guild, key).into(timeColumn{&at})
	return at, err
}

// Key is an action's idempotency key.
type Key struct {
	Guild  id.Guild
	Source string
}

// OldKeys lists, in order, the keys that were claimed before a time. It starts with
// the first key past after, and skips each key whose Source begins with except.
func (r *Reader) OldKeys(before time.Time, except string, after Key, limit int) ([]Key, error) {
	read := func(scan scanner) (k Key, err error) {
		err = scan.into(&k.Guild, &k.Source)
		return k, err
	}
	return list(r, read, `
		SELECT guild_id, source FROM actions WHERE (guild_id, source) > (?1, ?2) AND at < ?3 AND source NOT LIKE ?4 || '%'
		ORDER BY guild_id, source LIMIT ?5`, after.Guild, after.Source, before.UnixMilli(), except, limit)
}

// Forget deletes a key, so that it can be claimed again.
func (t *Tx) Forget(k Key) error {
	return t.exec(`DELETE FROM actions WHERE guild_id = ?1 AND source = ?2`, k.Guild, k.Source)
}
