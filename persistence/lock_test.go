package persistence

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestOneWriterHoldsADatabaseUnderEveryName(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	// The first link is made before its file, as an operator who keeps data on another disk would.
	if err := errors.Join(os.Mkdir("data", 0o700), os.Symlink("data/real.db", "link.db"), os.Symlink("data", "elsewhere")); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	first, err := Open(t.Context(), "link.db")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"link.db", "data/real.db", "elsewhere/real.db", filepath.Join(dir, "data") + "/../link.db"} {
		if _, err := Open(t.Context(), name); !errors.Is(err, ErrInUse) || !InUse(name) {
			t.Errorf("%s: %v, and InUse is %v", name, err, InUse(name))
		}
	}
	if err := first.Close(); err != nil || InUse("link.db") {
		t.Fatalf("after Close (%v) it is still in use", err)
	}
	second, err := Open(t.Context(), "data/real.db")
	if err != nil {
		t.Fatal(err)
	}
	_ = second.Close()
}
