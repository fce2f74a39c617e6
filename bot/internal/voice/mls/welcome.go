package mls

import (
	"crypto/aes"
	"crypto/cipher"
)

type welcome struct {
	invitations []invitation
	sealedInfo  []byte
}

type invitation struct {
	packageRef []byte
	secrets    sealed
}

func readWelcome(r *reader) welcome {
	r.require(r.u16() == cipherSuite, errSuite)
	return welcome{readList(r, func(r *reader) invitation { return invitation{r.opaque(), readSealed(r)} }), r.opaque()}
}

func (m welcome) write(w *writer) {
	w.u16(cipherSuite)
	writeList(w, m.invitations, func(i invitation, w *writer) {
		w.opaque(i.packageRef)
		i.secrets.write(w)
	})
	w.opaque(m.sealedInfo)
}

type groupSecrets struct {
	joiner []byte
	path   []byte // nil if the commit had no path
	psks   []byte // unparsed, as any at all is refused
}

func readGroupSecrets(r *reader) groupSecrets {
	s := groupSecrets{joiner: r.opaque()}
	r.require(len(s.joiner) == secretSize, errMalformed)
	if r.present() {
		s.path = r.opaque()
	}
	s.psks = r.opaque()
	return s
}

func (s groupSecrets) write(w *writer) {
	w.opaque(s.joiner)
	if w.present(s.path != nil) {
		w.opaque(s.path)
	}
	w.opaque(s.psks)
}

type groupInfo struct {
	context         groupContext
	extensions      extensions
	confirmationTag []byte
	signer          leafIndex
	signature       []byte
}

func readGroupInfo(r *reader) groupInfo {
	return groupInfo{readContext(r), readExtensions(r), r.opaque(), readLeafIndex(r), r.opaque()}
}

func (i groupInfo) write(w *writer) {
	i.writeContent(w)
	w.opaque(i.signature)
}

func (i groupInfo) writeContent(w *writer) {
	i.context.write(w)
	i.extensions.write(w)
	w.opaque(i.confirmationTag)
	i.signer.write(w)
}

func welcomeCipher(joiner, psk []byte) (aead cipher.AEAD, nonce []byte) {
	secret := welcomeSecret(joiner, psk)
	defer clear(secret)
	key := expandWithLabel(secret, "key", nil, keySize)
	defer clear(key)
	return must(cipher.NewGCM(must(aes.NewCipher(key)))), expandWithLabel(secret, "nonce", nil, nonceSize)
}

func newWelcome(info groupInfo, joiner []byte) welcome {
	aead, nonce := welcomeCipher(joiner, zeroSecret())
	return welcome{sealedInfo: aead.Seal(nil, nonce, encode(info.write), nil)}
}

func (m *welcome) invite(p *KeyPackage, secrets groupSecrets) error {
	plaintext := encode(secrets.write)
	defer clear(plaintext)
	s, err := encryptWithLabel(p.initKey, "Welcome", m.sealedInfo, plaintext)
	m.invitations = append(m.invitations, invitation{p.ref(), s})
	return err
}

// welcome lets the members that a finished change added into its epoch.
func (c *change) welcome(joiner []byte, secrets pathSecrets, confirmationTag []byte) ([]byte, error) {
	if len(c.added) == 0 {
		return nil, nil
	}
	g := c.to
	info := groupInfo{
		context:         g.context,
		extensions:      extensions{{ratchetTreeExtension, encode(g.tree.write)}},
		confirmationTag: confirmationTag,
		signer:          g.self,
	}
	info.signature = signWithLabel(g.signer, "GroupInfoTBS", encode(info.writeContent))
	m := newWelcome(info, joiner)
	for i, at := range c.added {
		if err := m.invite(c.packages[i], groupSecrets{joiner: joiner, path: secrets[g.tree.meeting(g.self, at)]}); err != nil {
			return nil, err
		}
	}
	return encode(m.write), nil
}
