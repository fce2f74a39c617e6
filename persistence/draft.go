package persistence

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// DraftSuffix ends the name of a backup that is still being written. One is left behind only by a crash.
const DraftSuffix = ".partial"

// SQLite keeps recent commits beside a database, under its name with one of these endings.
const (
	walSuffix     = "-wal"
	shmSuffix     = "-shm"
	journalSuffix = "-journal"
)

var sideSuffixes = []string{walSuffix, shmSuffix, journalSuffix}

// newDraft makes an empty file that only its owner may read, from which one rename leads to path.
func newDraft(path string) (string, error) {
	path, err := filepath.Abs(path) // SQLite would take a name that starts with "file:" for a URL
	if err != nil {
		return "", err
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*"+DraftSuffix)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", &fs.PathError{Op: "write in the folder", Path: filepath.Dir(path), Err: failure.Err}
	} else if err != nil {
		return "", err
	}
	return file.Name(), file.Close()
}

func discard(draft string) {
	_ = os.Remove(draft)
	for _, suffix := range sideSuffixes {
		_ = os.Remove(draft + suffix)
	}
}

// link gives a file a second name, which must be free. Where the file system
// has no hard links, as on a memory stick, the file loses its first name.
func link(from, to string) error {
	if os.Link(from, to) == nil {
		return nil
	}
	if exists(to) {
		return &fs.PathError{Op: "create", Path: to, Err: fs.ErrExist}
	}
	return os.Rename(from, to)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func flush(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

func flushFile(path string) error { return flush(path, os.O_RDWR) }

// flushName makes a new name outlast a power cut, on the systems that can sync a folder.
func flushName(path string) { _ = flush(filepath.Dir(path), os.O_RDONLY) }

// stampedName is a free name that holds the present time.
func stampedName(prefix string) string {
	for at := time.Now().UTC(); ; at = at.Add(time.Second) {
		if name := prefix + at.Format(StampLayout) + ".db"; !exists(name) {
			return name
		}
	}
}
