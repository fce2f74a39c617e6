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
		for _, slots := range h.readSlots[class] {
			if err := slots.Acquire(ctx, 1); err != nil {
				return err
			}
			defer slots.Release(1)
		}
	}
	return h.store.Read(ctx, query)
}

// readClass marks the reads of a context as ones that play does not need. Each class may hold only so many of the
// database's connections, so however many such reads are waiting, a pool of the default size has connections left for play.
type readClass string

const (
	viewerReads     readClass = "viewer"      // for the watch page, whose viewers have no rate limit
	strangerReads   readClass = "stranger"    // for /readyz and a crossbow's token, which anyone can send
	longReads       readClass = "long"        // their time grows with what is stored
	longViewerReads readClass = "long viewer" // kept apart, so that viewers cannot delay the long reads of members and sweeps
)

type readClassKey struct{}

// ForViewers marks the reads that are made with the context as the watch page's.
func ForViewers(ctx context.Context) context.Context { return withReadClass(ctx, viewerReads) }

// ForStrangers marks the reads that are made with the context as ones that anyone on the network can cause.
func ForStrangers(ctx context.Context) context.Context { return withReadClass(ctx, strangerReads) }

// ForLongRead marks the reads that are made with the context as ones whose time grows with what is stored.
func ForLongRead(ctx context.Context) context.Context {
	if class := ctx.Value(readClassKey{}); class == viewerReads || class == longViewerReads {
		return withReadClass(ctx, longViewerReads)
	}
	return withReadClass(ctx, longReads)
}

func withReadClass(ctx context.Context, class readClass) context.Context {
	return context.WithValue(ctx, readClassKey{}, class)
}

// readSlots has the semaphores that a read of each class takes, in order.
type readSlots map[readClass][]*semaphore.Weighted

func newReadSlots() readSlots {
	viewers := semaphore.NewWeighted(2)
	return readSlots{
		viewerReads: {viewers}, longViewerReads: {semaphore.NewWeighted(1), viewers},
		strangerReads: {semaphore.NewWeighted(1)}, longReads: {semaphore.NewWeighted(1)},
	}
}
