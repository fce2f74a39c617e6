package persistence

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"

	"arbalest/games/credit"
	"arbalest/migrations"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return content
}

// filesBeside is the content of everything in a file's folder, by name.
func filesBeside(t *testing.T, path string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	check(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		files[entry.Name()] = string(contentOf(t, filepath.Join(filepath.Dir(path), entry.Name())))
	}
	return files
}

func runSQL(t *testing.T, path, statements string) {
	t.Helper()
	db, err := openSQLitePool(path, "", 1)
	check(t, err)
	_, err = db.Exec(statements)
	check(t, err, db.Close())
}

// backupOf500 is a backup in which alice has 500 cents.
func backupOf500(t *testing.T) string {
	t.Helper()
	store, path := openStore(t)
	mustWrite(t, store, fund(cause, alice, 500))
	file := filepath.Join(t.TempDir(), "copy?#%41.db")
	check(t, Backup(t.Context(), path, file))
	return file
}

// firstSchema is a database from before every later migration, in which alice has nothing.
func firstSchema(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "old.db")
	db, err := openSQLitePool(path, "_journal_mode=WAL&"+writeOptions, 1)
	check(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.SQLite())
	check(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	check(t, err, db.Close())
	runSQL(t, path, `INSERT INTO accounts (guild_id, user_id, name) VALUES (1, 10, 'alice')`)
	return path
}

func wantAlice(t *testing.T, path string, want credit.Cents) {
	t.Helper()
	store, err := OpenReadOnly(t.Context(), path)
	check(t, err)
	defer store.Close()
	if got, faults := accountOf(t, store, home, alice).Balance, findings(t, store); got != want || faults != "" {
		t.Errorf("in %s alice has %v, want %v. %s", filepath.Base(path), got, want, faults)
	}
}

func TestABackupIsOnePrivateFileAndNeverOverwrites(t *testing.T) {
	file := backupOf500(t)
	wantAlice(t, file, 500)
	if info, err := os.Stat(file); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v (%v)", info.Mode(), err)
	}
	before := filesBeside(t, file)
	_, other := openStore(t)
	if err := Backup(t.Context(), other, file); !errors.Is(err, fs.ErrExist) {
		t.Errorf("a second backup: %v", err)
	}
	if after := filesBeside(t, file); len(after) != 1 || !maps.Equal(before, after) {
		t.Errorf("the folder holds %q", slices.Collect(maps.Keys(after)))
	}
}

func TestABackupThatFailsItsCheckLeavesNothing(t *testing.T) {
	store, path := openStore(t)
	mustWrite(t, store, fund(cause, alice, 500))
	mustWrite(t, store, func(tx *Tx) error { return tx.exec(`UPDATE accounts SET balance = 1`) })
	file := filepath.Join(t.TempDir(), "copy.db")
	if err := Backup(t.Context(), path, file); err == nil || !strings.Contains(err.Error(), "fails its audit") || len(filesBeside(t, file)) > 0 {
		t.Errorf("%v, leaving %d files", err, len(filesBeside(t, file)))
	}
}

func TestAMigrationIsPrecededByABackup(t *testing.T) {
	path := firstSchema(t)
	store, err := Open(t.Context(), path)
	check(t, err)
	backup := store.MigrationBackup()
	check(t, store.Close())
	if _, err := OpenReadOnly(t.Context(), backup); !errors.Is(err, ErrOlder) || filepath.Dir(backup) != BackupFolder(path) {
		t.Errorf("%s is not the old database: %v", backup, err)
	}
	store, err = Open(t.Context(), path)
	check(t, err, store.Close())
	if got := len(filesBeside(t, backup)); got != 1 {
		t.Errorf("a start with nothing to migrate leaves %d backups", got)
	}

	_, err = Restore(t.Context(), path, backup, asItIs)
	check(t, err)
	wantAlice(t, path, 0)
}

func TestNothingIsMigratedWithoutItsBackup(t *testing.T) {
	path := firstSchema(t)
	check(t, os.WriteFile(BackupFolder(path), nil, 0o600))
	before := contentOf(t, path)
	if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), "not migrated") || !bytes.Equal(before, contentOf(t, path)) {
		t.Error(err)
	}
}

func TestAMigrationThatKeepsFailingPilesUpNoBackups(t *testing.T) {
	path := firstSchema(t)
	runSQL(t, path, `CREATE TABLE slot_seeds (in_the_way INTEGER)`)
	if _, err := Open(t.Context(), path); err == nil || len(filesBeside(t, filepath.Join(BackupFolder(path), "any"))) > 0 {
		t.Error(err)
	}
}
