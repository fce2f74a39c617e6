package shards

import (
	"context"
	"errors"
	"sync"
	"time"

	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/shards/cluster"
	"arbalest/persistence/id"
)

const (
	firstUpdateWithin = time.Second
	// A mirror that nobody has asked for in a whole period is dropped.
	mirrorPeriod = 30 * time.Second
	// This delay keeps a page from dialling in a tight loop while no call can be made.
	redialDelay = 250 * time.Millisecond
	// maxCheckedPages is how many pages of boards a mirror may ask its owner to check in one period.
	maxCheckedPages = 50
)

// mirrors follow the servers of other processes whose pages are open here. A mirror
// is forgotten when its call ends, so a channel that may have been hidden since is not shown.
type mirrors struct {
	readers sync.WaitGroup

	mu      sync.Mutex
	byGuild map[id.Guild]*mirror
	closed  bool
}

type mirror struct {
	call  *cluster.Call
	ready <-chan struct{} // closed once there is no more point in waiting for the first update

	// Guarded by the mirrors.
	snapshot
	wanted  bool
	checked map[boardPage]bool
}

type snapshot struct {
	guildInfo
	crossbows []pairing.View
}

func (ms *mirrors) of(guild id.Guild) snapshot {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	if m := ms.byGuild[guild]; m != nil {
		return m.snapshot
	}
	return snapshot{}
}

// open creates or keeps a server's mirror. The channel is closed when its first update has come, or is no longer worth waiting for.
func (ms *mirrors) open(guild id.Guild, exchange *cluster.Exchange, pages pageListeners) <-chan struct{} {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	if m := ms.byGuild[guild]; m != nil {
		m.wanted = true
		return m.ready
	}
	ready, markReady := context.WithTimeout(context.Background(), firstUpdateWithin)
	if ms.closed {
		markReady()
		return ready.Done()
	}
	m := &mirror{call: exchange.Dial(forPage, guild), ready: ready.Done(), wanted: true, checked: map[boardPage]bool{}}
	ms.byGuild[guild] = m
	ms.readers.Go(func() {
		ms.read(guild, m, markReady, pages)
		markReady()
		ms.drop(guild, m, pages)
	})
	return m.ready
}

func (ms *mirrors) read(guild id.Guild, m *mirror, markReady func(), pages pageListeners) {
	for ms.startPeriod(m) {
		pages.played(guild) // a page that is open answers by asking for the mirror again
		ctx, cancel := context.WithTimeout(context.Background(), mirrorPeriod)
		u, err := receive[update](ctx, m.call)
		for ; err == nil; u, err = receive[update](ctx, m.call) {
			ms.apply(m, u)
			markReady()
			u.notify(guild, pages)
		}
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			return
		}
	}
}

func (ms *mirrors) startPeriod(m *mirror) (wanted bool) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	wanted, m.wanted = m.wanted, false
	clear(m.checked)
	return wanted
}

func (ms *mirrors) apply(m *mirror, u update) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	if u.Guild != nil {
		m.guildInfo = *u.Guild
	}
	if u.Crossbows != nil {
		m.crossbows = *u.Crossbows
	}
}

func (u update) notify(guild id.Guild, pages pageListeners) {
	switch {
	case u.Guild != nil:
		pages.channelsChanged(guild)
	case u.Played:
		pages.played(guild)
	case u.Crossbows != nil:
		pages.crossbowsChanged(guild)
	}
}

// drop discards the mirror. Open pages then create a new one.
func (ms *mirrors) drop(guild id.Guild, m *mirror, pages pageListeners) {
	m.call.Close()
	ms.mu.Lock()
	m.snapshot = snapshot{}
	ms.mu.Unlock()
	time.Sleep(redialDelay)
	ms.mu.Lock()
	delete(ms.byGuild, guild)
	ms.mu.Unlock()
	pages.channelsChanged(guild)
}

// requestCheck asks the owner, once in a mirrorPeriod, whether a page's members have left.
func (ms *mirrors) requestCheck(guild id.Guild, page boardPage) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	if m := ms.byGuild[guild]; m != nil && !m.checked[page] && len(m.checked) < maxCheckedPages {
		m.checked[page] = true
		_ = send(m.call, page) // its reader finds out if the call has ended
	}
}

// close waits for the mirrors, whose calls must have ended.
func (ms *mirrors) close() {
	ms.mu.Lock()
	ms.closed = true
	ms.mu.Unlock()
	ms.readers.Wait()
}
