package persistence

import (
	"errors"
	"io/fs"
	"slices"
	"testing"

	"arbalest/migrations"
)

func TestAnUpgradeCopiesTheKeysOfInteractionsToServerZero(t *testing.T) {
	migration, err := fs.ReadFile(migrations.SQLite(), "00021_interaction_keys.sql")
	if err != nil {
		t.Fatal(err)
	}
	eachStore(t, func(t *testing.T, store *Store) {
		before := []Key{{home, "import:1"}, {home, "interaction:1"}, {home + 1, "interaction:1"}, {home + 1, "interaction:2"}}
		mustWrite(t, store, func(tx *Tx) (err error) {
			for _, key := range before {
				err = errors.Join(err, tx.Claim(key.Guild, key.Source, cause.At))
			}
			return errors.Join(err, tx.exec(string(migration)))
		})
		after := mustRead(t, store, func(r *Reader) ([]Key, error) { return r.OldKeys(endOfTime, "none", Key{}, 10) })
		if want := append([]Key{{0, "interaction:1"}, {0, "interaction:2"}}, before...); !slices.Equal(after, want) {
			t.Errorf("the keys are %v, want %v", after, want)
		}
	})
}
