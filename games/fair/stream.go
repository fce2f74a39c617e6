package fair

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
)

// A draw is made from one byte.
const maxDraw = 256

// Source is what an engine draws from.
type Source interface {
	// Draw returns an even choice from 0 to n-1, for n from 1 to 256.
	Draw(n int) int
}

// Stream is the Source of real play. Its block b is HMAC-SHA256, keyed by the
// server seed, over the text "client:nonce:b".
type Stream struct {
	seed   Seed
	client string
	nonce  int64
	blocks int
	unread []byte
}

// Stream starts the stream of one spin or one move.
func (s Seed) Stream(client string, nonce int64) *Stream {
	return &Stream{seed: s, client: client, nonce: nonce}
}

// Draw implements Source. It panics on a bound outside 1 to 256.
func (s *Stream) Draw(n int) int {
	if n < 1 || n > maxDraw {
		panic(fmt.Sprintf("fair: cannot draw below %d", n))
	}
	// Bytes past the last whole multiple of n would favour the low results.
	limit := maxDraw - maxDraw%n
	for {
		if b := int(s.nextByte()); b < limit {
			return b % n
		}
	}
}

func (s *Stream) nextByte() byte {
	if len(s.unread) == 0 {
		mac := hmac.New(sha256.New, s.seed.Bytes())
		mac.Write(fmt.Appendf(nil, "%s:%d:%d", s.client, s.nonce, s.blocks))
		s.unread = mac.Sum(nil)
		s.blocks++
	}
	b := s.unread[0]
	s.unread = s.unread[1:]
	return b
}
