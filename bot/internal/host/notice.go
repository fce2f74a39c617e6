package host

import (
	"slices"
	"sync"

	"arbalest/persistence/id"
)

// Notice says that something in a server has changed. It carries ids only:
// a listener asks for the current view when it is ready, so notices merge.
type Notice struct {
	Guild   id.Guild
	Channel id.Channel // where it was done, if anywhere
	Match   id.Match   // if one changed
	BigWin  int64      // the number of a spin that was one
	// Narrator means that the server's call for one was made, replaced or ended.
	Narrator bool
	// Unseen means that no reply shows the match's new state, so its message is behind.
	Unseen bool
}

// Listen calls hear after every change that this process commits. It must not block.
func (h *Host) Listen(hear func(Notice)) { h.listeners.add(hear) }

type listeners[News Notice | CrossbowView] struct {
	mu  sync.RWMutex
	all []*func(News)
}

func (l *listeners[News]) add(hear func(News)) (remove func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.all = append(l.all, &hear)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.all = slices.DeleteFunc(l.all, func(other *func(News)) bool { return other == &hear })
	}
}

func (l *listeners[News]) tell(news News) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	for _, hear := range l.all {
		(*hear)(news)
	}
}
