package persistence

import (
	"errors"
	"testing"
	"time"
)

func TestAChannelHoldsOneMatchOfAKindAndAStaleCopyCannotBeSaved(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustWrite(t, store, fund(cause, alice, 0))
		mustWrite(t, store, func(tx *Tx) error {
			first := newMatch(cause, "first", 1)
			stale := first
			if err := errors.Join(tx.AddMatch(first), tx.AddMatch(newMatch(cause, "elsewhere", 2)), tx.SaveMatch(&first)); err != nil {
				return err
			}
			if err := tx.AddMatch(newMatch(cause, "second", 1)); !errors.Is(err, errConflict) {
				t.Errorf("a second match in the channel: %v", err)
			}
			if err := tx.SaveMatch(&stale); !errors.Is(err, errConflict) {
				t.Errorf("saving a stale copy: %v", err)
			}
			first.Closing = "finished"
			return errors.Join(tx.SaveMatch(&first), tx.AddMatch(newMatch(cause, "second", 1)))
		})
	})
}

func TestAnAllowanceReturnsEachUTCDayAndNotWhenTheClockGoesBack(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		twice := Allowance{Kind: "test", PerDay: 2}
		for i, step := range []struct {
			after time.Duration // noon
			want  error
		}{
			{0, nil},
			{time.Hour, nil},
			{12*time.Hour - time.Millisecond, ErrUsedUp},
			{12 * time.Hour, nil},
			{0, nil},
			{0, ErrUsedUp},
			{13 * time.Hour, ErrUsedUp},
		} {
			if err := store.Write(t.Context(), home, func(tx *Tx) error { return tx.Use(twice, home, alice, cause.At.Add(step.after), 1) }); !errors.Is(err, step.want) {
				t.Errorf("step %d: %v, want %v", i, err, step.want)
			}
		}
	})
}
