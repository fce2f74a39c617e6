package voiceserver

import (
	"encoding/binary"
	"slices"

	"arbalest/bot/internal/voice/mls"
)

// bid is a valid commit of all the proposals in flight.
type bid struct {
	mls.Bid
	from      *member
	proposals []proposal // in the commit's order
}

// onCommit passes over a commit that is overtaken or invalid, since real clients send both.
func (a *arbiter) onCommit(from *member, body []byte) CloseCode {
	read, err := a.authority.ReadBid(body)
	if err != nil {
		return BadRequest
	}
	b := bid{Bid: read, from: from}
	if !a.mayCommit(b) || !a.resolve(&b) || !b.welcomesExactlyTheAdded() {
		return accepted
	}
	a.bids = append(slices.DeleteFunc(a.bids, func(old bid) bool { return old.from == from }), b)
	a.decide()
	return accepted
}

func (a *arbiter) mayCommit(b bid) bool {
	return b.Epoch == a.epoch && slices.Contains(a.committers(), b.from) &&
		b.Leaf == max(a.leafOf(b.from), 0) && b.from.pack != nil && b.Keeps(b.from.pack)
}

// resolve reports whether b names each proposal that its sender was sent, and no other.
func (a *arbiter) resolve(b *bid) bool {
	unnamed := slices.DeleteFunc(slices.Clone(a.proposals), func(p proposal) bool { return p.subject() == b.from })
	for _, ref := range b.Refs {
		at := slices.IndexFunc(unnamed, func(p proposal) bool { return p.Ref() == ref })
		if at < 0 {
			return false
		}
		b.proposals = append(b.proposals, unnamed[at])
		unnamed = slices.Delete(unnamed, at, at+1)
	}
	return len(b.Refs) > 0 && len(unnamed) == 0
}

func (b bid) welcomesExactlyTheAdded() bool {
	adds := false
	for _, p := range b.proposals {
		if p.add != nil && !b.Invites(p.add.pack) {
			return false
		}
		adds = adds || p.add != nil
	}
	return adds == (len(b.Welcome) > 0)
}

// decide lets the first bid win, once the transition before it is over.
func (a *arbiter) decide() {
	faults := a.room.server.faults
	at := slices.IndexFunc(a.bids, func(b bid) bool { return faults.Committer == 0 || faults.Committer == b.from.user })
	if at < 0 || a.transition != nil || faults.HoldCommits {
		return
	}
	winner := a.bids[at]
	if a.epoch == 0 {
		a.leaves = []*leaf{{winner.from, winner.from.pack}}
	}
	followers := a.seated()
	added := a.apply(winner.proposals)
	a.epoch++
	a.proposals, a.bids, a.committer = nil, nil, winner.from.user

	prefix := binary.BigEndian.AppendUint16(nil, a.await(a.seated()))
	tell(followers, message{opAnnounceCommit, slices.Concat(prefix, winner.Commit)})
	for _, m := range added {
		m.send(message{opWelcome, a.spoil(slices.Concat(prefix, winner.Welcome))})
	}
}

// apply moves leaves as MLS does: removals first, then each addition to the leftmost gap.
func (a *arbiter) apply(proposals []proposal) (added []*member) {
	for _, p := range proposals {
		if p.add == nil {
			a.leaves[p.remove] = nil
		}
	}
	for _, p := range proposals {
		if p.add == nil {
			continue
		}
		if gap := slices.Index(a.leaves, nil); gap >= 0 {
			a.leaves[gap] = p.add
		} else {
			a.leaves = append(a.leaves, p.add)
		}
		added = append(added, p.add.member)
	}
	return added
}

func (a *arbiter) spoil(welcome []byte) []byte {
	if faults := &a.room.server.faults; faults.SpoilWelcomes > 0 {
		faults.SpoilWelcomes--
		welcome[len(welcome)-1] ^= 1
	}
	return welcome
}
