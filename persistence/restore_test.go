package persistence

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func asItIs(*Store) error { return nil }

// killed is the files of a bot that died with alice's 700 cents still in the log.
func killed(t *testing.T) string {
	t.Helper()
	store, live := openStore(t)
	mustWrite(t, store, fund(cause, alice, 700))
	path := filepath.Join(t.TempDir(), "killed.db")
	for _, suffix := range []string{"", walSuffix, shmSuffix, lockSuffix} {
		check(t, copyFile(live+suffix, path+suffix))
	}
	return path
}

func TestRestoreKeepsTheOldDatabaseAndItsLogAside(t *testing.T) {
	path, backup := killed(t), backupOf500(t)
	before := filesBeside(t, backup)
	replaced, err := Restore(t.Context(), path, backup, asItIs)
	check(t, err)
	wantAlice(t, path, 500)
	wantAlice(t, replaced, 700)
	if !maps.Equal(before, filesBeside(t, backup)) {
		t.Error("the backup was changed")
	}

	_, err = Restore(t.Context(), path, replaced, asItIs)
	check(t, err)
	wantAlice(t, path, 700)
}

func TestRestoreNeedsNothingOfTheOldDatabase(t *testing.T) {
	for name, ruin := range map[string]func(path string) error{
		"gone, but not its log": os.Remove,
		"overwritten":           func(path string) error { return os.WriteFile(path, bytes.Repeat([]byte("junk"), 4096), 0o600) },
	} {
		t.Run(name, func(t *testing.T) {
			path := killed(t)
			check(t, ruin(path))
			_, err := Restore(t.Context(), path, backupOf500(t), asItIs)
			check(t, err)
			wantAlice(t, path, 500)
		})
	}
}

func TestRestoreReadsTheLogOfACopyMadeByHand(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new.db")
	if replaced, err := Restore(t.Context(), path, killed(t), asItIs); err != nil || replaced != "" {
		t.Fatalf("replaced %q: %v", replaced, err)
	}
	wantAlice(t, path, 700)
}

func TestABadBackupIsRefusedWithTheDatabaseUntouched(t *testing.T) {
	good := contentOf(t, backupOf500(t))
	saved := func(content []byte, statements string) string {
		file := filepath.Join(t.TempDir(), "bad.db")
		check(t, os.WriteFile(file, content, 0o600))
		if statements != "" {
			runSQL(t, file, statements)
		}
		return file
	}
	path, holed := killed(t), bytes.Clone(good)
	clear(holed[4*4096 : 5*4096])
	before := filesBeside(t, path)
	for _, bad := range []struct{ file, says string }{
		{saved(good[:len(good)/2], ""), "cut short"},
		{saved(good[:len(good)-1], ""), "damaged"},
		{saved(holed, ""), "damaged"},
		{saved(nil, ""), "it is empty"},
		{saved([]byte(strings.Repeat("user_id,balance\n", 99)), ""), "not an SQLite database"},
		{saved(nil, `CREATE TABLE recipes (name TEXT)`), "another program"},
		{saved(good, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`), "newer release"},
		{saved(good, `UPDATE accounts SET balance = 501`), "fails its audit"},
		{t.TempDir(), "a folder"},
		{path, "the database itself"},
	} {
		if _, err := Restore(t.Context(), path, bad.file, asItIs); err == nil || !strings.Contains(err.Error(), bad.says) {
			t.Errorf("got %v, want %q", err, bad.says)
		}
	}
	failure := errors.New("no entropy")
	if _, err := Restore(t.Context(), path, saved(good, ""), func(*Store) error { return failure }); !errors.Is(err, failure) {
		t.Errorf("a failed amendment: %v", err)
	}
	if !maps.Equal(before, filesBeside(t, path)) {
		t.Error("the database's folder was changed")
	}
}
