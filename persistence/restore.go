package persistence

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// Restore replaces the SQLite database at path with a backup, and returns where it has kept the
// replaced one, if there was one. The backup is copied, checked, migrated and given to
// amend, and only then does one rename put the copy in place. A database in use is ErrInUse.
func Restore(ctx context.Context, path, backup string, amend func(*Store) error) (replaced string, err error) {
	file, held, err := lock(ctx, path)
	if err != nil {
		return "", unusable(path, err)
	}
	defer held.Close()
	if sameFile(file, backup) {
		return "", fmt.Errorf("%s is the database itself; name a backup", backup)
	}
	draft, err := newDraft(file)
	if err != nil {
		return "", err
	}
	defer discard(draft)
	if err := prepare(ctx, backup, draft, amend); err != nil {
		return "", fmt.Errorf("%s cannot be restored: %w", backup, err)
	}
	if exists(file) {
		foldLog(ctx, file)
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	return swap(draft, file)
}

func sameFile(one, other string) bool {
	a, errA := os.Stat(one)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

func prepare(ctx context.Context, backup, draft string, amend func(*Store) error) error {
	if info, err := os.Stat(backup); err == nil && info.IsDir() {
		return errFolder
	}
	if err := copyFile(backup, draft); err != nil {
		return err
	}
	// A database that was copied by hand may have its last commits in its log.
	if err := copyFile(backup+walSuffix, draft+walSuffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	store, _, err := inspectCopy(ctx, draft)
	if err != nil {
		return err
	}
	if store.writer, err = openWriter(ctx, draft); err == nil {
		err = store.Read(ctx, (*Reader).checkBooks)
	}
	if err == nil {
		err = amend(store)
	}
	if err := errors.Join(err, store.Close()); err != nil {
		return err
	}
	if exists(draft + walSuffix) {
		return errors.New("its copy could not be finished; the disk may be full")
	}
	return flushFile(draft)
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

// foldLog moves what a killed bot left in the log into the file itself, so that a crash
// during swap cannot part the two. It fails on a damaged file, which is replaced all the same.
func foldLog(ctx context.Context, path string) {
	if db, err := connect(path, "mode=rw&_busy_timeout=5000", 1); err == nil {
		_, _ = db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
		_ = db.Close()
	}
}

func swap(draft, file string) (replaced string, err error) {
	aside := stampedName(file + ".replaced-")
	if exists(file) {
		if err := link(file, aside); err != nil {
			return "", fmt.Errorf("keep the old database: %w", err)
		}
		replaced = aside
	}
	// SQLite would play the old database's log into the new one.
	for _, suffix := range sideSuffixes {
		if err == nil && exists(file+suffix) {
			err = os.Rename(file+suffix, aside+suffix)
		}
	}
	if err == nil {
		err = os.Rename(draft, file)
	}
	if err != nil {
		return "", errors.Join(fmt.Errorf("put the backup in place: %w", err), putBack(aside, file))
	}
	flushName(file)
	return replaced, nil
}

func putBack(aside, file string) (err error) {
	for _, suffix := range append([]string{""}, sideSuffixes...) {
		if from, to := aside+suffix, file+suffix; sameFile(from, to) {
			err = errors.Join(err, os.Remove(from))
		} else if exists(from) {
			err = errors.Join(err, os.Rename(from, to))
		}
	}
	return err
}

// asDamage explains SQLite's two verdicts on a broken file. It goes by their
// text, because the driver's error type exists only in a build with cgo.
func asDamage(err error) error {
	switch text := err.Error(); {
	case strings.Contains(text, "malformed"):
		return fmt.Errorf("it is damaged or cut short (%w)", err)
	case strings.Contains(text, "not a database"):
		return errors.New("it is not an SQLite database, or its start is damaged")
	default:
		return err
	}
}
