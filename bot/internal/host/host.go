// Package host is what a player can do: games, stakes, the wallet and their
// timers. It knows no Discord and no SQL. Each action is one function over a
// transaction, with every check inside it, and is announced only once committed.
package host

import (
	"context"
	"io"
	"sync/atomic"
	"time"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// Host is safe for concurrent use.
type Host struct {
	store    *persistence.Store
	defaults Settings
	now      func() time.Time
	entropy  io.Reader

	pace      pace
	listeners listeners[Notice]
	crossbows crossbows
	outage    atomic.Pointer[time.Time] // when the database last kept anyone from playing
}

// New makes a host. In real play entropy is crypto/rand.Reader.
func New(store *persistence.Store, defaults Settings, now func() time.Time, entropy io.Reader) *Host {
	return &Host{store: store, defaults: defaults, now: now, entropy: entropy}
}

// Ping reports whether the database answers.
func (h *Host) Ping(ctx context.Context) error {
	_, err := look(ctx, h, func(r *persistence.Reader) ([]persistence.Match, error) { return r.OpenMatches(0, 1) })
	return err
}

// Actor is a member doing one thing in one channel.
type Actor struct {
	Guild   id.Guild
	Channel id.Channel
	Parent  id.Channel // of a thread
	Member  view.Member
	// Source names the interaction or intent. Each is applied at most once.
	Source string
	// Once, if set, names a control that works only once, however often it is pressed.
	Once string

	crossbow *Crossbow // nil in the chat
}
