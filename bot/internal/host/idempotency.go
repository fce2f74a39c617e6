package host

import (
	"context"
	"slices"
	"strings"
	"time"

	"arbalest/persistence"
	"arbalest/persistence/id"
)

const (
	// keyLifetime is how long an action is known to have been applied. Discord redelivers within minutes;
	// a used button that is still in a channel after this works once more.
	keyLifetime = 7 * 24 * time.Hour

	keysAtOnce = 200
)

// InteractionKeyPrefix, followed by the id of an interaction in Discord, is that interaction's idempotency key.
const InteractionKeyPrefix = "interaction:"

// storedKey puts the keys of interactions under server 0. Interactions' ids are unique over all servers and rise with time, so a batch
// of keys changes one page of the database, and not a page for each server. Such a key names no server, so a wipe leaves it to expire.
func storedKey(guild id.Guild, source string) persistence.Key {
	if strings.HasPrefix(source, InteractionKeyPrefix) {
		guild = 0
	}
	return persistence.Key{Guild: guild, Source: source}
}

// DeleteOldKeys deletes old idempotency keys. It keeps the keys of imports, so that a file is never applied twice by accident.
func (h *Host) DeleteOldKeys(ctx context.Context) error {
	before := h.now().Add(-keyLifetime)
	for after := (persistence.Key{}); ; {
		old, err := Read(ForLongRead(ctx), h, func(r *persistence.Reader) ([]persistence.Key, error) {
			return r.OldKeys(before, importKeyPrefix, after, keysAtOnce)
		})
		if err != nil || len(old) == 0 {
			return err
		}
		// A transaction may write to only one server.
		if other := slices.IndexFunc(old, func(key persistence.Key) bool { return key.Guild != old[0].Guild }); other > 0 {
			old = old[:other]
		}
		err = h.write(ctx, old[0].Guild, func(tx *persistence.Tx) error {
			for _, key := range old {
				if err := tx.Forget(key); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		after = old[len(old)-1]
	}
}

// Applied reports whether an action with the actor's Source has been committed.
func (h *Host) Applied(ctx context.Context, actor Actor) (bool, error) {
	key := storedKey(actor.Guild, actor.Source)
	_, err := Read(ctx, h, func(r *persistence.Reader) (time.Time, error) { return r.Claimed(key.Guild, key.Source) })
	return err == nil, IgnoreNotFound(err)
}
