package persistence

// sqliteDriver names whichever of the two drivers this build has: see driver_cgo.go and driver_nocgo.go.
const sqliteDriver = "sqlite3"

// Pragmas go in the address, because one sent to a pool reaches only one connection.
const (
	readOptions  = "mode=ro&_busy_timeout=5000&" + driverReadOptions
	writeOptions = "_synchronous=FULL&_foreign_keys=on&_txlock=immediate&_busy_timeout=5000&" + driverWriteOptions
)

// sqliteCode is one of https://sqlite.org/rescode.html, or 0 for an error that is not SQLite's.
type sqliteCode int

const (
	codeBusy         sqliteCode = 5
	codeIO           sqliteCode = 10
	codeCorrupt      sqliteCode = 11
	codeFull         sqliteCode = 13
	codeNotADatabase sqliteCode = 26

	codeIOSync             = codeIO | 4<<8
	codeIOSharedMemorySize = codeIO | 19<<8
)

// primaryCodeOf leaves out the detail that an extended code has above its lowest byte.
func primaryCodeOf(err error) sqliteCode { return extendedCodeOf(err) & 0xff }

// classifySQLiteError turns a failure of the disk or of the file's lock into ErrUncertain, ErrDisk or ErrUnavailable.
func classifySQLiteError(err error) error {
	switch extended, primary := extendedCodeOf(err), primaryCodeOf(err); {
	case extended == codeIOSync, extended == codeIOSharedMemorySize:
		// The commit may be whole in the log, where a restart would find it.
		return failureOfKind(ErrUncertain, err)
	case primary == codeFull, primary == codeIO:
		return failureOfKind(ErrDisk, err)
	case primary == codeBusy: // another program holds the file's lock
		return failureOfKind(ErrUnavailable, err)
	default:
		return err
	}
}

func isCorruption(err error) bool {
	code := primaryCodeOf(err)
	return code == codeCorrupt || code == codeNotADatabase
}
