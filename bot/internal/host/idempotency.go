package host

import (
	"context"
	"slices"
	"time"

	"arbalest/persistence"
)

const (
	// keyLifetime is how long an action is known to have been applied. Discord redelivers within minutes;
	// a used button that is still in a channel after this works once more.
	keyLifetime = 7 * 24 * time.Hour

	keysAtOnce = 200
)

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
	_, err := Read(ctx, h, func(r *persistence.Reader) (time.Time, error) { return r.Claimed(actor.Guild, actor.Source) })
	return err == nil, IgnoreNotFound(err)
}
