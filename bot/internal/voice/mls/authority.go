package mls

import (
	"bytes"
	"crypto/ecdsa"
)

// Authority is the external sender of one group. It proposes, and reads what
// is public in commits, but never learns a group's secrets.
type Authority struct {
	groupID []byte
	signer  *ecdsa.PrivateKey
}

func NewAuthority(groupID []byte) *Authority { return &Authority{groupID, newSigner()} }

func (a *Authority) Sender() ExternalSender {
	return ExternalSender{signatureKey: must(a.signer.PublicKey.Bytes()), identity: []byte{0}}
}

// Proposal is a signed proposal.
type Proposal struct{ message *message }

func (p Proposal) Ref() Ref { return p.message.ref() }

// Vector is the proposal as [Group.CacheProposals] takes it.
func (p Proposal) Vector() []byte {
	return encode(func(w *writer) { w.opaque(encode(p.message.write)) })
}

// Revocation is the proposal's reference as [Group.Revoke] takes it.
func (p Proposal) Revocation() []byte {
	return encode(func(w *writer) { w.opaque(encode(p.Ref().write)) })
}

func (a *Authority) Add(epoch uint64, p *KeyPackage) Proposal {
	return a.propose(epoch, proposal{add: p})
}

func (a *Authority) Remove(epoch uint64, leaf int) Proposal {
	return a.propose(epoch, proposal{remove: leafIndex(leaf)})
}

func (a *Authority) propose(epoch uint64, p proposal) Proposal {
	m := &message{
		groupID: a.groupID, epoch: epoch, senderType: externalSender,
		contentType: proposalContent, body: encode(p.write),
	}
	m.signature = signWithLabel(a.signer, "FramedContentTBS", m.toBeSigned(groupContext{}))
	return Proposal{m}
}

// PublicCommit is the public part of a member's commit and of the Welcome sent with it, which the delivery service can read.
type PublicCommit struct {
	Commit, Welcome []byte
	Epoch           uint64
	Leaf            int
	Refs            []Ref

	newLeaf    *leafNode
	newMembers set
}

// ReadCommit parses a commit message followed by a bare Welcome or by nothing.
func (a *Authority) ReadCommit(data []byte) (PublicCommit, error) {
	return decode(data, func(r *reader) PublicCommit {
		var m *message
		c := PublicCommit{Commit: r.consumed(func() { m = readMessage(r) }), newMembers: set{}}
		r.require(m.contentType == commitContent && m.senderType == memberSender, errSender)
		r.require(bytes.Equal(m.groupID, a.groupID), errGroupID)
		c.Epoch, c.Leaf, c.Refs, c.Welcome = m.epoch, int(m.sender), m.commit.refs, r.rest
		if m.commit.path != nil {
			c.newLeaf = m.commit.path.leaf
		}
		if len(c.Welcome) > 0 {
			for _, entry := range readWelcome(r).secrets {
				c.newMembers.add(entry.newMember)
			}
		}
		return c
	})
}

// Welcomes reports whether the Welcome has an entry for p.
func (c PublicCommit) Welcomes(p *KeyPackage) bool { return c.newMembers[string(p.ref())] }

// KeepsIdentity reports whether the committer still has the identity and signing key in p.
func (c PublicCommit) KeepsIdentity(p *KeyPackage) bool {
	return c.newLeaf == nil || c.newLeaf.sameOwner(p.leaf)
}
