package dave

import "slices"

const (
	// atOnce is the id of a transition that nobody waits for.
	atOnce = 0

	maxTransitions = 16
)

// transition is how frames will be sent once the gateway gives the word.
type transition struct {
	id   uint16
	mode mode
	key  *frameKey
}

func (s *Session) onPrepareTransition(id uint16, version int) ([]Message, error) {
	if err := checkVersion(version); err != nil {
		return nil, err
	}
	if version == 0 {
		return s.prepare(transition{id, inTheClear, nil}), nil
	}
	// The same key goes on counting: a second one from this epoch would repeat its nonces.
	return s.prepare(transition{id, encrypted, s.epochKey}), nil
}

func (s *Session) onPrepareEpoch(epoch uint64, version int) ([]Message, error) {
	if err := checkVersion(version); err != nil || epoch != 1 || version == 0 {
		return nil, err
	}
	return s.restart(), nil
}

func (s *Session) prepare(t transition) []Message {
	if s.transitions = append(s.transitions, t); len(s.transitions) > maxTransitions {
		s.dropTransitions(1)
	}
	if t.id == atOnce {
		s.execute(atOnce)
		return nil
	}
	return []Message{aboutTransition(opTransitionReady, t.id)}
}

func (s *Session) execute(id uint16) {
	at := slices.IndexFunc(s.transitions, func(t transition) bool { return t.id == id })
	if at < 0 {
		return
	}
	t := s.transitions[at]
	s.sending.use(t.mode, t.key)
	s.dropTransitions(at + 1)
	if t.mode == inTheClear && s.established() && len(s.transitions) == 0 {
		s.leaveGroup()
	}
}

// dropTransitions forgets the oldest n, and erases the keys that only they held.
func (s *Session) dropTransitions(n int) {
	for i, t := range s.transitions[:n] {
		heldLater := slices.ContainsFunc(s.transitions[i+1:], func(later transition) bool { return later.key == t.key })
		if t.key != s.epochKey && !heldLater && !s.sending.uses(t.key) {
			t.key.erase()
		}
	}
	s.transitions = slices.Delete(s.transitions, 0, n)
}
