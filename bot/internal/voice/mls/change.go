package mls

import (
	"maps"
	"slices"
)

// change is the next epoch while it is being built: the work that making a
// commit and following one have in common.
type change struct {
	from, to  *Group
	added     []leafIndex
	packages  []*KeyPackage // of the added members, in the same order
	needsPath bool
}

// apply checks a list of proposals (RFC 9420 section 12.2) and applies it to a copy of the tree.
func (g *Group) apply(committer leafIndex, refs []Ref) (*change, error) {
	next := &Group{
		context: g.context, tree: slices.Clone(g.tree), sender: g.sender,
		self: g.self, signer: g.signer, keys: maps.Clone(g.keys),
	}
	next.context.epoch++
	c := &change{from: g, to: next, needsPath: len(refs) == 0}
	for _, ref := range refs {
		at := g.held(ref)
		if at < 0 {
			return nil, errUnknownProposal
		}
		if p := g.proposals[at]; p.add != nil {
			c.packages = append(c.packages, p.add)
		} else if err := c.remove(committer, p.remove); err != nil {
			return nil, err
		}
	}
	return c, c.addAll()
}

func (c *change) remove(committer, l leafIndex) error {
	switch {
	case l == c.to.self:
		return errRemoved
	case l == committer:
		return errSelfRemoval
	case c.to.tree.member(l) == nil:
		return errNoMember
	}
	c.to.tree.remove(l)
	c.needsPath = true
	return nil
}

// addAll comes after every removal, so that new members fill the gaps.
func (c *change) addAll() error {
	if len(c.to.Members())+len(c.packages) > maxMembers {
		return errTooMany
	}
	for _, p := range c.packages {
		c.added = append(c.added, c.to.tree.add(p.leaf))
	}
	if err := c.to.tree.checkIdentitiesDiffer(); err != nil {
		return err
	}
	return c.to.tree.checkKeysDiffer()
}

// finish adds a signed commit to the transcript and starts the new epoch.
func (c *change) finish(m *message, commitSecret []byte) (joiner, confirmationTag []byte) {
	c.to.context.transcriptHash = confirmedHash(c.from.interimHash, m)
	joiner = joinerSecret(c.from.secrets.init, commitSecret, c.to.context)
	return joiner, c.to.begin(epochSecret(joiner, zeroSecret(), c.to.context))
}
