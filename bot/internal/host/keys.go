package host

import (
	"context"
	"slices"
	"time"

	"arbalest/persistence"
)

const (
	// keysLast is how long an action is known to have been applied. Discord redelivers within minutes;
	// a used button that is still in a channel after this works once more.
	keysLast = 7 * 24 * time.Hour

	keysAtOnce = 200
)

// ForgetActions deletes old idempotency keys. An import's is kept, so that a file never applies twice by accident.
func (h *Host) ForgetActions(ctx context.Context) error {
	before := h.now().Add(-keysLast)
	for after := (persistence.Key{}); ; {
		old, err := look(ctx, h, func(r *persistence.Reader) ([]persistence.Key, error) {
			return r.OldKeys(before, importKey, after, keysAtOnce)
		})
		if err != nil || len(old) == 0 {
			return err
		}
		// A write is one server's.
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
		if after = old[len(old)-1]; err != nil {
			return err
		}
	}
}
