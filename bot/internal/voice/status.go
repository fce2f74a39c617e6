package voice

import (
	"errors"
	"slices"
	"sync"
	"time"

	"arbalest/persistence/id"
)

const (
	maxRoster = 1 << 16
	// groupLimit is how long others may be present before a DAVE group exists.
	groupLimit = 30 * time.Second
)

var errNoGroup = errors.New("others are present, but no DAVE group formed")

// State is whether audio can leave, and if not, why.
type State uint8

const (
	// Offline is a connection that is resuming, or has ended.
	Offline State = iota
	// AwaitingGroup has no DAVE key. That is the rule for a bot alone in a voice channel.
	AwaitingGroup
	// Audible does not know of a stage's suppression, which the main gateway reports.
	Audible
)

type Status struct {
	State   State
	Roster  []id.User       // the others in the channel, in rising order; read only
	Changed <-chan struct{} // closed once this status is out of date
}

type statusBoard struct {
	mu      sync.Mutex
	state   State
	roster  []id.User
	changed chan struct{}
}

func newStatusBoard() *statusBoard { return &statusBoard{changed: make(chan struct{})} }

func (b *statusBoard) get() Status {
	b.mu.Lock()
	defer b.mu.Unlock()
	return Status{b.state, b.roster, b.changed}
}

func (b *statusBoard) present(user id.User) bool {
	_, found := slices.BinarySearch(b.get().Roster, user)
	return found
}

func (b *statusBoard) setState(state State) { b.set(state, b.get().Roster) }

func (b *statusBoard) arrive(users []id.User) {
	now := b.get()
	roster := slices.Concat(now.Roster, users)
	slices.Sort(roster)
	if roster = slices.Compact(roster); len(roster) <= maxRoster {
		b.set(now.State, roster)
	}
}

func (b *statusBoard) depart(user id.User) {
	now := b.get()
	b.set(now.State, slices.DeleteFunc(slices.Clone(now.Roster), func(u id.User) bool { return u == user }))
}

// set is called only by the goroutine that reads the gateway.
func (b *statusBoard) set(state State, roster []id.User) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if state != b.state || !slices.Equal(roster, b.roster) {
		close(b.changed)
		b.state, b.roster, b.changed = state, roster, make(chan struct{})
	}
}

// watchGroup ends a connection that would otherwise stay mute for ever without a word.
func (c *Conn) watchGroup() {
	var overdue <-chan time.Time
	for {
		status := c.Status()
		if status.State != AwaitingGroup || len(status.Roster) == 0 {
			overdue = nil
		} else if overdue == nil {
			overdue = time.After(groupLimit)
		}
		select {
		case <-status.Changed:
		case <-overdue:
			c.end(because(BrokenGroup, errNoGroup))
		case <-c.life.Done():
			return
		}
	}
}
