package persistence

import (
	"errors"
	"log/slog"
	"math"
	"testing"
	"time"
)

func TestAFailureLastsUntilTheMonitorCanWrite(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, store *Store) {
		store.LogTo(slog.New(slog.DiscardHandler))
		_ = store.Write(t.Context(), home, func(*Tx) error { return ErrUsedUp })
		if err := store.Failure(); err != nil {
			t.Fatalf("after a refusal: %v", err)
		}
		_ = store.Write(t.Context(), home, func(*Tx) error { return ErrDisk })
		mustRead(t, store, (*Reader).Guilds)
		if err := store.Failure(); !errors.Is(err, ErrDisk) {
			t.Fatalf("after a failed write and a good read: %v", err)
		}
		go store.Monitor(t.Context())
		for deadline := time.Now().Add(time.Minute); store.Failure() != nil; time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal(store.Failure())
			}
		}
		if left := mustRead(t, store, func(r *Reader) ([]Key, error) { return r.OldKeys(cause.At, "import:", Key{}, math.MaxInt32) }); len(left) > 0 {
			t.Errorf("the monitor left %d rows", len(left))
		}
	})
}

func TestTheProbeDeletesItsOwnKeysAndNoOthers(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustWrite(t, store, func(tx *Tx) error { return tx.Claim(probeGuild, "interaction:1", cause.At) })
		mustWrite(t, store, probe)
		left := mustRead(t, store, func(r *Reader) ([]string, error) { return list(r, column[string], `SELECT source FROM actions`) })
		if len(left) != 1 || left[0] != "interaction:1" {
			t.Errorf("the keys left are %.40q", left)
		}
	})
}
