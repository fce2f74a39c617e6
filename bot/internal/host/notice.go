package host

import (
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

// Listen calls hear after every committed change. It must not block.
func (h *Host) Listen(hear func(Notice)) {
	h.listeners.mu.Lock()
	defer h.listeners.mu.Unlock()
	h.listeners.all = append(h.listeners.all, hear)
}

type listeners struct {
	mu  sync.RWMutex
	all []func(Notice)
}

func (l *listeners) tell(n Notice) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	for _, hear := range l.all {
		hear(n)
	}
}
