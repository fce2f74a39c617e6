// Package host runs actions. An action is one function over one transaction, with every
// check inside it, and is announced only once it is committed. The host also keeps what all
// games share: the life of a match, wallets, stakes, boards and timers. It knows no Discord and no SQL.
package host

import (
	"context"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"arbalest/bot/internal/task"
	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// Options are all required.
type Options struct {
	Store    *persistence.Store
	Games    []Game
	Defaults Settings
	Now      func() time.Time
	Entropy  io.Reader // crypto/rand.Reader in real play
	Log      *slog.Logger
}

// Host is safe for concurrent use.
type Host struct {
	store    *persistence.Store
	games    []Game
	defaults Settings
	now      func() time.Time
	entropy  io.Reader
	log      *slog.Logger

	rateLimits    rateLimits
	typingLimits  rateLimits // for autocomplete
	readSlots     readSlots
	reservations  sync.Map // from reservationKey to *Reservation
	listeners     task.Listeners[Notice]
	exports       runningExports
	onKeysDeleted []func(id.Guild, id.User)
	lastOutage    atomic.Pointer[time.Time] // when the database was last found unusable
}

func New(o Options) *Host {
	return &Host{store: o.Store, games: o.Games, defaults: o.Defaults, now: o.Now, entropy: o.Entropy, log: o.Log, readSlots: newReadSlots()}
}

// Now is the host's clock.
func (h *Host) Now() time.Time { return h.now() }

// Entropy is where seeds and keys come from.
func (h *Host) Entropy() io.Reader { return h.entropy }

// Ping reports whether the database answers. It also fails from when the database has refused play until it works again.
func (h *Host) Ping(ctx context.Context) error {
	if err := h.store.Failure(); err != nil {
		return refuseDatabaseError(err)
	}
	_, err := Read(ForStrangers(ctx), h, func(r *persistence.Reader) ([]persistence.Match, error) { return r.OpenMatches(0, 1) })
	return err
}

// Actor is a member doing one thing in one channel.
type Actor struct {
	Guild   id.Guild
	Channel id.Channel
	Parent  id.Channel // set if Channel is a thread
	Member  view.Member
	// GuildLanguage is the language that the server starts in if it is new to the bot. Empty is the default.
	GuildLanguage string
	// Source is the idempotency key of the Discord interaction or the device's request. Each is applied at most once.
	Source string
	// Once, if set, is a second idempotency key, for a button that works only once however often it is pressed.
	Once string

	// RepliesPrivately means that the reply will not show a changed match to its channel, so the match's own message must be redrawn.
	RepliesPrivately bool
	// Device is the reservation under which a device, such as a crossbow, acts for the member. It is nil in the chat.
	Device *Reservation
	// AskedIn is the busy channel in which the member asked for a game, if Channel is the thread that was made for it.
	AskedIn id.Channel
	// EvenIfBanned is for what is not play, such as an admin's command. Every other action refuses a banned member.
	EvenIfBanned bool
	// Rehearsal has the action undone. If it would have started a match, its error is ErrRehearsed.
	Rehearsal bool
	// Admission is set if Admit has not been called for this request.
	Admission *Admission
}

// Notice says that something in a server has changed. It carries ids only:
// a listener reads the current view when it is ready, so it may treat several notices as one.
type Notice struct {
	Guild   id.Guild
	Channel id.Channel // where the action was done, or 0
	Match   id.Match   // the match that changed, if any
	BigWin  int64      // the number of a big win, if the action had one
	// Narrator means that the server's narrator was called, moved or dismissed.
	Narrator bool
	// NeedsRedraw means that no reply shows the match's new state, so its own message is stale.
	NeedsRedraw bool
}

// Listen registers a listener, which is called after every change that this process commits. The listener must not block.
func (h *Host) Listen(listener func(Notice)) { h.listeners.Add(listener) }
