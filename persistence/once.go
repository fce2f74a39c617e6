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

// Allowance is something that a member may do a few times in a UTC day.
type Allowance struct {
	Kind   string
	PerDay int
}

// Use takes one from a member's allowance, or returns ErrUsedUp.
func (t *Tx) Use(allowance Allowance, guild id.Guild, user id.User, at time.Time) error {
	day := at.Unix() / int64(24*time.Hour/time.Second)
	// A clock set back counts against the later day, so it grants nothing twice.
	return t.change(ErrUsedUp, `
		INSERT INTO allowances (guild_id, user_id, kind, day, used) VALUES (?1, ?2, ?3, ?4, 1)
		ON CONFLICT (guild_id, user_id, kind) DO UPDATE
		SET used = CASE WHEN allowances.day < ?4 THEN 1 ELSE allowances.used + 1 END,
			day = CASE WHEN allowances.day < ?4 THEN ?4 ELSE allowances.day END
		WHERE allowances.day < ?4 OR allowances.used < ?5`, guild, user, allowance.Kind, day, allowance.PerDay)
}
