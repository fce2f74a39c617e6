package dave

import "sync"

type mode uint8

const (
	encrypted mode = iota // the zero value, so that nothing leaves unprotected by default
	inTheClear
)

// sending is the part of a session that the audio path shares.
type sending struct {
	mu   sync.Mutex
	mode mode
	key  *frameKey
}

// use erases the key that it replaces.
func (s *sending) use(mode mode, key *frameKey) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.key != key {
		s.key.erase()
	}
	s.mode, s.key = mode, key
}

func (s *sending) uses(key *frameKey) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.key == key
}

func (s *sending) ready() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.mode == inTheClear || s.key.usable()
}

func (s *sending) seal(opus []byte) ([]byte, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.mode == inTheClear:
		return opus, true
	case s.key.usable():
		return s.key.seal(opus), true
	}
	return nil, false
}
