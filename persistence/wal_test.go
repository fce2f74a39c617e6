package persistence

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func openLogged(t *testing.T) (store *Store, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "arbalest.db")
	store, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	mustWrite(t, store, fund(cause, alice, 1))
	return store, path
}

// writeUntil adds about so many bytes to the log with each commit.
func writeUntil(t *testing.T, store *Store, bytes int, done func(size int64) bool) {
	t.Helper()
	for i, began := 0, time.Now(); !done(store.LogSize()); i++ {
		if time.Since(began) > time.Minute || store.LogSize() > 100*logLimit {
			t.Fatalf("the log has %d bytes", store.LogSize())
		}
		mustWrite(t, store, func(tx *Tx) error { return tx.ShowAccount(home, alice, strings.Repeat("ab"[i%2:][:1], bytes)) })
		time.Sleep(time.Millisecond)
	}
}

// readFor keeps one snapshot open.
func readFor(ctx context.Context, store *Store, begun func()) {
	_ = store.Read(context.Background(), func(r *Reader) error {
		_, err := r.Guilds()
		begun()
		<-ctx.Done()
		return err
	})
}

func TestANewFileHasSmallPagesAndAnOlderFileKeepsItsOwn(t *testing.T) {
	t.Parallel()
	for name, file := range map[string]struct{ madeWith, pageSize string }{
		"new":                      {"", "2048"},
		"made by an older release": {`PRAGMA page_size = 4096; PRAGMA journal_mode = WAL`, "4096"},
		"without a log":            {`PRAGMA page_size = 4096; VACUUM`, "4096"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "arbalest.db")
			if file.madeWith != "" {
				runSQL(t, path, file.madeWith)
			}
			store, err := Open(t.Context(), path)
			check(t, err)
			defer store.Close()
			mustWrite(t, store, func(tx *Tx) error {
				for pragma, want := range map[string]string{"journal_mode": "wal", "page_size": file.pageSize} {
					if got, err := column[string](tx.row(`PRAGMA ` + pragma)); err != nil || got != want {
						t.Errorf("%s is %s (%v), want %s", pragma, got, err, want)
					}
				}
				return nil
			})
		})
	}
}

func TestTheLogIsEmptiedAlthoughReadsOverlap(t *testing.T) {
	t.Parallel()
	store, _ := openLogged(t)
	var readers sync.WaitGroup
	defer readers.Wait()
	reading, stop := context.WithCancel(t.Context())
	defer stop()
	for i := range readConnections - 1 {
		readers.Go(func() {
			for reading.Err() == nil {
				ctx, cancel := context.WithTimeout(reading, time.Duration(11+4*i)*time.Millisecond)
				readFor(ctx, store, func() {})
				cancel()
			}
		})
	}
	// Should a stall let SQLite start the log again by itself, it only takes longer to get there.
	var largest int64
	writeUntil(t, store, 256<<10, func(size int64) bool {
		largest = max(largest, size)
		return size < largest
	})
	t.Logf("the log grew to %d bytes", largest)
}

func TestALongReadHoldsUpNoWriteAndTheLogShrinksAfterIt(t *testing.T) {
	t.Parallel()
	store, _ := openLogged(t)
	reading, stop := context.WithCancel(t.Context())
	defer stop()
	begun := make(chan struct{})
	go readFor(reading, store, func() { close(begun) })
	<-begun
	writeUntil(t, store, 1<<20, func(size int64) bool { return size > logLimit*5/4 })
	stop()
	writeUntil(t, store, 1, func(size int64) bool { return size < logLimit })
}

func TestAFileThatAnotherProgramHasLockedIsUnavailableUntilItLetsGo(t *testing.T) {
	t.Parallel()
	store, path := openLogged(t)
	mustWrite(t, store, func(tx *Tx) error { return tx.exec(`PRAGMA busy_timeout = 10`) })
	other, err := openSQLitePool(path, writeOptions, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	lock, err := other.Begin()
	if err != nil {
		t.Fatal(err)
	}
	if err := store.Write(t.Context(), home, fund(cause, bob, 1)); !errors.Is(err, ErrUnavailable) || members(t, store) != 1 {
		t.Errorf("Write = %v, with %d accounts", err, members(t, store))
	}
	if err := lock.Rollback(); err != nil {
		t.Fatal(err)
	}
	mustWrite(t, store, fund(cause, bob, 1))
}
