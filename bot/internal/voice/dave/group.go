package dave

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"arbalest/bot/internal/voice/mls"
	"arbalest/persistence/id"
)

const (
	appendProposals = 0
	revokeProposals = 1

	maxOffers     = 16
	maxRecoveries = 3
)

var (
	errUnwantedWelcome = errors.New("dave: welcome without a key package or an external sender")
	errIdentity        = errors.New("dave: a member's identity is not a user id")
	errOperation       = errors.New("dave: unknown operation on proposals")
)

func (s *Session) established() bool { return s.group != nil && s.group.Epoch() > 0 }

// restart makes the member pending again, with a key package never used before.
func (s *Session) restart() []Message {
	s.leaveGroup()
	s.candidate = mls.NewCandidate(bigEndian(s.config.User))
	s.found()
	return []Message{{opKeyPackage, s.candidate.KeyPackage().Bytes()}}
}

// leaveGroup keeps only the key now in use.
func (s *Session) leaveGroup() {
	s.setGroup(nil)
	s.candidate, s.epochKey = nil, nil
	s.dropTransitions(len(s.transitions))
}

// setGroup erases the epoch that is left and the commits that lost.
func (s *Session) setGroup(next *mls.Group) {
	if s.group != nil {
		s.group.Erase()
	}
	for _, offer := range s.offers {
		if offer.Next != next {
			offer.Next.Erase()
		}
	}
	s.group, s.offers = next, nil
}

// found waits for both the version and the external sender, which come in either order.
func (s *Session) found() {
	if s.candidate == nil || s.sender == nil {
		return
	}
	if group, err := s.candidate.Found(bigEndian(s.config.Channel), *s.sender); err == nil {
		s.setGroup(group)
	}
}

func (s *Session) onExternalSender(body []byte) {
	sender, err := mls.ParseExternalSender(body)
	if err != nil {
		s.config.Log.Warn("refused DAVE's external sender", "error", err)
		return
	}
	if s.sender == nil || !bytes.Equal(s.sender.Bytes(), body) {
		s.sender = &sender
		s.found()
	}
}

func (s *Session) onProposals(body []byte) []Message {
	if s.group == nil || len(body) == 0 {
		return nil
	}
	replies, err := s.commit(body[0], body[1:])
	if err != nil && s.established() { // a pending member also sees proposals for the group it awaits
		s.config.Log.Warn("refused DAVE proposals", "error", err)
	}
	return replies
}

func (s *Session) commit(operation byte, vector []byte) ([]Message, error) {
	err := errOperation
	switch operation {
	case appendProposals:
		err = s.group.Hold(vector, s.expected)
	case revokeProposals:
		err = s.group.Revoke(vector)
	}
	if err != nil || !s.group.HasProposals() {
		return nil, err
	}
	offer, err := s.group.Commit()
	if err != nil {
		return nil, err
	}
	// An earlier offer can still win, if the proposals since are revoked.
	if s.offers = append(s.offers, offer); len(s.offers) > maxOffers {
		s.offers[0].Next.Erase()
		s.offers = slices.Delete(s.offers, 0, 1)
	}
	return []Message{{opCommitWelcome, slices.Concat(offer.Commit, offer.Welcome)}}, nil
}

func (s *Session) expected(identity []byte) bool {
	return len(identity) == identitySize && s.config.Present(id.User(binary.BigEndian.Uint64(identity)))
}

func (s *Session) onCommit(transition uint16, commit []byte) ([]Message, error) {
	for _, offer := range s.offers {
		if bytes.Equal(offer.Commit, commit) {
			s.failures = 0
			return s.enter(transition, offer.Next)
		}
	}
	if !s.established() {
		return nil, nil // someone else's group, to which a Welcome will follow
	}
	next, err := s.group.Follow(commit)
	if errors.Is(err, mls.ErrStale) {
		return nil, nil
	}
	if err != nil {
		return s.recoverFrom(transition, err)
	}
	s.failures = 0
	return s.enter(transition, next)
}

func (s *Session) onWelcome(transition uint16, welcome []byte) ([]Message, error) {
	if s.candidate == nil && s.group == nil {
		return nil, nil // DAVE is off, and a stray message must not mute the bot
	}
	if s.candidate == nil || s.sender == nil {
		return s.recoverFrom(transition, errUnwantedWelcome)
	}
	next, err := s.candidate.Join(welcome, bigEndian(s.config.Channel), *s.sender)
	if err != nil {
		return s.recoverFrom(transition, err)
	}
	if slices.ContainsFunc(next.Members(), func(identity []byte) bool { return len(identity) != identitySize }) {
		next.Erase()
		return s.recoverFrom(transition, errIdentity)
	}
	return s.enter(transition, next)
}

func (s *Session) enter(transitionID uint16, next *mls.Group) ([]Message, error) {
	s.setGroup(next)
	key, err := newFrameKey(next, s.config.User)
	if err != nil {
		return s.recoverFrom(transitionID, err)
	}
	s.candidate, s.epochKey = nil, key
	return s.prepare(transition{transitionID, encrypted, key}), nil
}

// recoverFrom asks to be removed and added again. Only a commit clears the count
// of failures: a member that is welcomed but can follow nothing would loop.
func (s *Session) recoverFrom(transition uint16, cause error) ([]Message, error) {
	s.Erase()
	if s.failures++; s.failures > maxRecoveries {
		return nil, fmt.Errorf("%w: %w", ErrBroken, cause)
	}
	s.config.Log.Warn("rejoining the DAVE group", "error", cause)
	return append([]Message{aboutTransition(opInvalidTransition, transition)}, s.restart()...), nil
}
