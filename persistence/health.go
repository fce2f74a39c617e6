package persistence

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"arbalest/persistence/id"
)

const (
	probeEvery = time.Second
	// After a check of every page, Monitor rests this many times as long as the check took.
	restFactor = 20
	// The probe writes more than any one play does, so that it fails wherever play would.
	probeKeys, probeKeyBytes = 64, 1000
	// No server has this id.
	probeGuild id.Guild = 0
)

// Failure is the last failure of the database itself, or nil once Monitor has seen the database work again. It needs LogTo.
func (s *Store) Failure() error {
	if s.failures == nil {
		return nil
	}
	if last := s.failures.last.Load(); last != nil {
		return *last
	}
	return nil
}

// Monitor tests the database while it has a Failure, and so finds the end of that failure though nobody plays.
// It needs LogTo, and returns when ctx ends.
func (s *Store) Monitor(ctx context.Context) {
	for wait := probeEvery; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		wait = probeEvery
		last := s.failures.last.Load()
		if last == nil {
			continue
		}
		if began := time.Now(); errors.Is(*last, ErrDamaged) && !s.readsWell(ctx) {
			wait = max(wait, restFactor*time.Since(began))
		} else if s.Write(ctx, probeGuild, probe) == nil && s.failures.last.CompareAndSwap(last, nil) {
			s.failures.log.Info("the database works again")
		}
	}
}

// readsWell checks every page of an SQLite file, because a loose cable can make a sound page look damaged for a while.
func (s *Store) readsWell(ctx context.Context) bool {
	if CheckPages(ctx, strings.TrimSuffix(s.lock.Path(), lockSuffix)) != nil {
		return false
	}
	// The writer may have a bad page in its cache. Readers empty their caches after the next commit.
	return s.Write(ctx, probeGuild, func(tx *Tx) error { return tx.exec(`PRAGMA shrink_memory`) }) == nil
}

// probe takes up room on the disk, and leaves no row behind.
func probe(tx *Tx) error {
	for range probeKeys {
		if err := tx.Claim(probeGuild, "probe:"+rand.Text()+strings.Repeat("-", probeKeyBytes), time.Time{}); err != nil {
			return err
		}
	}
	return tx.exec(`DELETE FROM actions WHERE guild_id = ?1 AND source > 'probe:' AND source < 'probe;'`, probeGuild)
}
