package host

import (
	"context"

	"golang.org/x/sync/semaphore"

	"arbalest/persistence"
)

// Read runs a query on one snapshot of the database.
func Read[Result any](ctx context.Context, h *Host, query func(*persistence.Reader) (Result, error)) (Result, error) {
	var result Result
	err := h.read(ctx, func(r *persistence.Reader) (err error) {
		result, err = query(r)
		return err
	})
	return result, err
}

// read is Read for a query that has no result.
func (h *Host) read(ctx context.Context, query func(*persistence.Reader) error) error {
	return h.refuseDamaged(ctx, h.noteOutage(refuseDatabaseError(h.readInSlot(ctx, query))))
}

// readInSlot first waits for a slot of the context's class. A read that has no class needs none.
func (h *Host) readInSlot(ctx context.Context, query func(*persistence.Reader) error) error {
	if class, ok := ctx.Value(readClassKey{}).(readClass); ok {
		if err := h.readSlots[class].Acquire(ctx, 1); err != nil {
			return err
		}
		defer h.readSlots[class].Release(1)
	}
	return h.store.Read(ctx, query)
}

// readClass marks the reads of a context as ones that play does not need. Each class may hold only so many of the
// database's connections, so however many such reads are waiting, a pool of the default size has connections left for play.
type readClass string

const (
	viewerReads readClass = "viewer" // for the watch page, whose viewers have no rate limit
	healthReads readClass = "health" // for /readyz, which anyone can ask
	longReads   readClass = "long"   // their time grows with what is stored
)

type readClassKey struct{}

// ForViewers marks the reads that are made with the context as the watch page's.
func ForViewers(ctx context.Context) context.Context { return withReadClass(ctx, viewerReads) }

// ForLongRead marks the reads that are made with the context as ones whose time grows with what is stored.
func ForLongRead(ctx context.Context) context.Context { return withReadClass(ctx, longReads) }

func withReadClass(ctx context.Context, class readClass) context.Context {
	return context.WithValue(ctx, readClassKey{}, class)
}

// readSlots has a semaphore for each class.
type readSlots map[readClass]*semaphore.Weighted

func newReadSlots() readSlots {
	return readSlots{viewerReads: semaphore.NewWeighted(2), healthReads: semaphore.NewWeighted(1), longReads: semaphore.NewWeighted(1)}
}
