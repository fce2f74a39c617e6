//go:build !cgo

package persistence

// Without cgo there is no SQLite.
func sqliteTrouble(err error) error { return err }
