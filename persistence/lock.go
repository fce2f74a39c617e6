package persistence

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrInUse refuses a second writer.
var ErrInUse = errors.New("another arbalest process is using it: a running bot, an import or a restore. " +
	"Stop that one and try again; a second bot needs a database.url of its own")

const (
	// The lock is on a file of its own, so that it cannot disturb SQLite's locks, and outlasts
	// a restore. That file is never removed: two processes could then each lock their own.
	lockSuffix = ".lock"
	// Long enough to outwait InUse in another process.
	lockWithin = 200 * time.Millisecond
	lockEvery  = 20 * time.Millisecond
)

// lock makes this process a database's only writer, until it unlocks or dies. It returns the file's true path.
func lock(ctx context.Context, path string) (file string, held *flock.Flock, err error) {
	if otherKind.MatchString(path) {
		return "", nil, errNotAFile
	}
	if file, err = resolve(path); err != nil {
		return "", nil, err
	}
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		return "", nil, errFolder
	}
	held = flock.New(file + lockSuffix)
	for deadline := time.Now().Add(lockWithin); ctx.Err() == nil; time.Sleep(lockEvery) {
		if locked, err := held.TryLock(); locked || err != nil {
			return file, held, err
		}
		if time.Now().After(deadline) {
			return "", nil, ErrInUse
		}
	}
	return "", nil, ctx.Err()
}

// InUse reports whether a process holds the SQLite database at path for writing. It creates nothing.
func InUse(path string) bool {
	if IsPostgres(path) {
		return false
	}
	file, err := resolve(path)
	if err != nil {
		return false
	}
	probe := flock.New(file+lockSuffix, flock.SetFlag(os.O_RDONLY))
	defer probe.Close()
	free, err := probe.TryRLock()
	return err == nil && !free
}

// resolve follows every symbolic link, even one to a file that is yet to be made.
func resolve(path string) (string, error) {
	file, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return file, err
	}
	folder, name := filepath.Split(path)
	if folder, err = filepath.EvalSymlinks(folder + "."); err != nil {
		return "", err
	}
	target, err := os.Readlink(path)
	if err != nil {
		return filepath.Join(folder, name), nil //nolint:nilerr // not a link, so this is where the file will be
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(folder, target)
	}
	return resolve(target)
}
