package mls

import (
	"bytes"
	"crypto/hmac"
	"slices"
)

// Join enters a group through a bare Welcome, which must carry the tree and
// name sender as the group's only extension. Success spends the candidate.
func (c *Candidate) Join(data, groupID []byte, sender ExternalSender) (*Group, error) {
	if c.signer == nil {
		return nil, errSpent
	}
	m, err := decode(data, readWelcome)
	if err != nil {
		return nil, err
	}
	secrets, err := c.openSecrets(m)
	if err != nil {
		return nil, err
	}
	defer clear(secrets.joiner)
	defer clear(secrets.path)
	if len(secrets.psks) > 0 {
		return nil, errUnsupported
	}
	info, err := m.openInfo(secrets.joiner, zeroSecret())
	if err != nil {
		return nil, err
	}
	t, err := info.expectedTree(groupID, sender)
	if err != nil {
		return nil, err
	}
	g, err := c.enter(info, t, secrets, zeroSecret())
	if err != nil {
		return nil, err
	}
	g.sender = sender
	*c = Candidate{pack: c.pack}
	return g, nil
}

func (c *Candidate) openSecrets(m welcome) (groupSecrets, error) {
	ref := c.pack.ref()
	at := slices.IndexFunc(m.invitations, func(i invitation) bool { return bytes.Equal(i.packageRef, ref) })
	if at < 0 {
		return groupSecrets{}, errNotInvited
	}
	plaintext, err := decryptWithLabel(c.initKey, "Welcome", m.sealedInfo, m.invitations[at].secrets)
	if err != nil {
		return groupSecrets{}, err
	}
	return decode(plaintext, readGroupSecrets)
}

func (m welcome) openInfo(joiner, psk []byte) (groupInfo, error) {
	aead, nonce := welcomeCipher(joiner, psk)
	plaintext, err := aead.Open(nil, nonce, m.sealedInfo, nil)
	if err != nil {
		return groupInfo{}, errDecrypt
	}
	return decode(plaintext, readGroupInfo)
}

// expectedTree makes the checks that DAVE adds to those of MLS.
func (i groupInfo) expectedTree(groupID []byte, sender ExternalSender) (tree, error) {
	if !bytes.Equal(i.context.groupID, groupID) {
		return nil, errGroupID
	}
	if !bytes.Equal(encode(i.context.extensions.write), encode(sender.groupExtensions().write)) {
		return nil, errExtensions
	}
	t, err := i.tree()
	if err != nil {
		return nil, err
	}
	return t, t.checkIdentitiesDiffer()
}

func (i groupInfo) tree() (tree, error) {
	for _, e := range i.extensions {
		if e.kind == ratchetTreeExtension {
			return decode(e.data, readTree)
		}
	}
	return nil, errNoTree
}

func (i groupInfo) check(t tree) error {
	signer := t.member(i.signer)
	if signer == nil {
		return errNoMember
	}
	if err := verifyWithLabel(signer.signatureKey, "GroupInfoTBS", encode(i.writeContent), i.signature); err != nil {
		return err
	}
	if !bytes.Equal(t.hash(), i.context.treeHash) {
		return errTreeHash
	}
	return t.check(i.context.groupID)
}

func (c *Candidate) enter(info groupInfo, t tree, secrets groupSecrets, psk []byte) (*Group, error) {
	if err := info.check(t); err != nil {
		return nil, err
	}
	self, found := t.find(c.pack.leaf)
	if !found || self == info.signer {
		return nil, errNotInvited
	}
	g := c.seat(info.context, t, self)
	if secrets.path != nil {
		commitSecret, err := g.climb(info.signer, secrets.path)
		if err != nil {
			return nil, err
		}
		clear(commitSecret)
	}
	if !hmac.Equal(g.begin(epochSecret(secrets.joiner, psk, g.context)), info.confirmationTag) {
		g.Erase()
		return nil, errConfirmationTag
	}
	return g, nil
}

func (t tree) find(leaf *leafNode) (leafIndex, bool) {
	want := encode(leaf.write)
	for at, other := range t.members() {
		if bytes.Equal(encode(other.write), want) {
			return at, true
		}
	}
	return 0, false
}
