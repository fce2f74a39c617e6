package discord

import (
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/persistence/id"
)

// mostPrivateMessages bounds the tokens that a shard keeps. Controls beyond it say at once that they do not refresh.
const mostPrivateMessages = 10_000

// privateMessage is a player's controls, which the bot refreshes. Its token is kept only here, in memory.
type privateMessage struct {
	id       id.Message
	match    matchKey
	member   id.User
	answer   rest.Answer
	issued   time.Time // about when Discord made the token
	req      *Request
	renderer render.Renderer

	// lock is held during an edit or a press, so that an older edit never overwrites a newer one. It guards the fields below.
	lock    *semaphore.Weighted
	shown   shownControls
	content string
}

// privateMessages is the controls that a shard refreshes. The zero value is ready for use.
type privateMessages struct {
	mu      sync.Mutex
	byID    map[id.Message]*privateMessage
	byMatch map[matchKey][]*privateMessage // oldest first
	closed  bool
}

// add reports false if there is no room, or if the bot is stopping.
func (p *privateMessages) add(m *privateMessage) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed || len(p.byID) >= mostPrivateMessages {
		return false
	}
	if p.byID == nil {
		p.byID, p.byMatch = map[id.Message]*privateMessage{}, map[matchKey][]*privateMessage{}
	}
	p.byID[m.id], p.byMatch[m.match] = m, append(p.byMatch[m.match], m)
	return true
}

// remove reports whether the message was there.
func (p *privateMessages) remove(m *privateMessage) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byID[m.id] != m {
		return false
	}
	delete(p.byID, m.id)
	p.byMatch[m.match] = slices.DeleteFunc(p.byMatch[m.match], func(other *privateMessage) bool { return other == m })
	if len(p.byMatch[m.match]) == 0 {
		delete(p.byMatch, m.match)
	}
	return true
}

func (p *privateMessages) find(message id.Message) *privateMessage {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.byID[message]
}

func (p *privateMessages) ofMatch(match matchKey) []*privateMessage {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.byMatch[match])
}

func (p *privateMessages) all() []*privateMessage {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Collect(maps.Values(p.byID))
}

// close refuses further messages.
func (p *privateMessages) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
}
