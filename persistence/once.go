package persistence

import (
	"errors"
	"time"

	"arbalest/persistence/id"
)

// Errors of things that happen only so often.
var (
	ErrRepeated = errors.New("that action has been applied already")
	ErrUsedUp   = errors.New("the day's allowance is used up")
)

// Claim takes an action's idempotency key, or returns ErrRepeated.
func (t *Tx) Claim(guild id.Guild, key string, at time.Time) error {
	return t.change(ErrRepeated, `INSERT INTO actions (guild_id, source, at) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING`,
		guild, key, at.UnixMilli())
}

// Claimed finds when an action's idempotency key was taken.
func (r *Reader) Claimed(guild id.Guild, key string) (at time.Time, err error) {
	err = r.row(`SELECT at FROM actions WHERE guild_id = ?1 AND source = ?2`, guild, key).into(instant{&at})
	return at, err
}

// Key is an action's idempotency key.
type Key struct {
	Guild  id.Guild
	Source string
}

// OldKeys lists, in order from after, the keys that were claimed before a time, except those with a prefix.
func (r *Reader) OldKeys(before time.Time, except string, after Key, limit int) ([]Key, error) {
	read := func(scan scanner) (k Key, err error) {
		err = scan.into(&k.Guild, &k.Source)
		return k, err
	}
	return list(r, read, `
		SELECT guild_id, source FROM actions WHERE (guild_id, source) > (?1, ?2) AND at < ?3 AND source NOT LIKE ?4 || '%'
		ORDER BY guild_id, source LIMIT ?5`, after.Guild, after.Source, before.UnixMilli(), except, limit)
}

// Forget frees a key.
func (t *Tx) Forget(k Key) error {
	return t.exec(`DELETE FROM actions WHERE guild_id = ?1 AND source = ?2`, k.Guild, k.Source)
}

// Allowance is how much of something a member may have in a UTC day.
type Allowance struct {
	Kind   string
	PerDay int64
}

// Use takes an amount from a member's allowance, or returns ErrUsedUp and takes nothing.
func (t *Tx) Use(allowance Allowance, guild id.Guild, user id.User, at time.Time, amount int64) error {
	if amount > allowance.PerDay {
		return ErrUsedUp
	}
	day := at.Unix() / int64(24*time.Hour/time.Second)
	// A clock set back counts against the later day, so it grants nothing twice.
	return t.change(ErrUsedUp, `
		INSERT INTO allowances (guild_id, user_id, kind, day, used) VALUES (?1, ?2, ?3, ?4, ?6)
		ON CONFLICT (guild_id, user_id, kind) DO UPDATE
		SET used = CASE WHEN allowances.day < ?4 THEN ?6 ELSE allowances.used + ?6 END,
			day = CASE WHEN allowances.day < ?4 THEN ?4 ELSE allowances.day END
		WHERE allowances.day < ?4 OR allowances.used <= ?5 - ?6`, guild, user, allowance.Kind, day, allowance.PerDay, amount)
}
