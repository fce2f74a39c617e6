// Package fair is the one source of chance in every game. A seed's hash is
// published before play and the seed afterwards, so anyone can replay a result.
package fair

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
)

// SeedSize is the length of a server seed in bytes.
const SeedSize = 32

// Seed is a server seed. It is secret until revealed, so printing or encoding
// one gives nothing away: only Reveal and Bytes do.
type Seed struct{ key [SeedSize]byte }

// NewSeed reads a seed from entropy, which is crypto/rand.Reader in real play.
func NewSeed(entropy io.Reader) (Seed, error) {
	var s Seed
	if _, err := io.ReadFull(entropy, s.key[:]); err != nil {
		return Seed{}, fmt.Errorf("read a seed: %w", err)
	}
	return s, nil
}

// ParseSeed reads a seed as Reveal writes it.
func ParseSeed(text string) (Seed, error) {
	var s Seed
	if len(text) != 2*SeedSize {
		return Seed{}, fmt.Errorf("a seed has %d hex digits, and this has %d characters", 2*SeedSize, len(text))
	}
	if _, err := hex.Decode(s.key[:], []byte(text)); err != nil {
		return Seed{}, fmt.Errorf("a seed has only the hex digits 0-9 and a-f: %w", err)
	}
	return s, nil
}

// Hash is the commitment to s: the SHA-256 of its bytes, in hex.
func (s Seed) Hash() string {
	sum := sha256.Sum256(s.key[:])
	return hex.EncodeToString(sum[:])
}

// Reveal is the seed itself, in hex.
func (s Seed) Reveal() string { return hex.EncodeToString(s.key[:]) }

// Bytes is the seed itself, for storage. NewSeed reads it back.
func (s Seed) Bytes() []byte { return s.key[:] }

// Format prints the hash under every verb, which keeps live seeds out of logs.
func (s Seed) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, "sha256:"+s.Hash()) }
