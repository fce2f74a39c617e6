package persistence

import (
	"bytes"
	"errors"
	"os"
	"testing"
)

func TestAScrubLeavesNoTraceOfAnErasedNameOnDisk(t *testing.T) {
	store, path := openStore(t)
	onDisk := func() bool {
		file, err := os.ReadFile(path)
		log, logErr := os.ReadFile(path + "-wal")
		if err := errors.Join(err, logErr); err != nil {
			t.Fatal(err)
		}
		return bytes.Contains(append(file, log...), []byte("Wonderland"))
	}
	mustWrite(t, store, func(tx *Tx) error { return tx.OpenAccount(home, alice, "Wonderland") })
	mustWrite(t, store, func(tx *Tx) error { return tx.Erase(home, alice, cause.At) })
	if !onDisk() {
		t.Fatal("the name was never on disk, so this shows nothing")
	}
	if err := store.Scrub(t.Context()); err != nil || onDisk() {
		t.Errorf("the name is still on disk (%v)", err)
	}
}
