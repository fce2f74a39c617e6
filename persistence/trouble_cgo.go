//go:build cgo

package persistence

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

// sqliteTrouble names a write's error if it is the disk's.
func sqliteTrouble(err error) error {
	switch failure, _ := errors.AsType[sqlite3.Error](err); {
	case failure.ExtendedCode == sqlite3.ErrIoErrFsync, failure.ExtendedCode == sqlite3.ErrIoErrSHMSize:
		// The commit may be whole in the log, where a restart would find it.
		return troubled(ErrUncertain, err)
	case failure.Code == sqlite3.ErrFull, failure.Code == sqlite3.ErrIoErr:
		return troubled(ErrDisk, err)
	case failure.Code == sqlite3.ErrBusy: // another program holds the file's lock
		return troubled(ErrUnavailable, err)
	default:
		return err
	}
}
