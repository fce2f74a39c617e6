package fair_test

import (
	"crypto/sha256"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"arbalest/games/fair"
	"arbalest/games/internal/gametest"
)

// mac is HMAC-SHA256 from its definition, so that it shares no code with the stream.
func mac(key []byte, text string) []byte {
	hash := func(pad byte, message []byte) []byte {
		block := make([]byte, sha256.BlockSize)
		copy(block, key)
		for i := range block {
			block[i] ^= pad
		}
		sum := sha256.Sum256(append(block, message...))
		return sum[:]
	}
	return hash(0x5c, hash(0x36, []byte(text)))
}

func blocks(seed fair.Seed, prefix string, count int) []byte {
	var all []byte
	for b := range count {
		all = append(all, mac(seed.Bytes(), prefix+strconv.Itoa(b))...)
	}
	return all
}

func TestBlocksAreTheHMACOfClientNonceAndNumber(t *testing.T) {
	seed := parse(t, countingSeed)
	stream := seed.Stream("удача 🍀", 1<<40)
	for i, want := range blocks(seed, "удача 🍀:1099511627776:", 12) {
		if got := stream.Draw(256); got != int(want) {
			t.Fatalf("byte %d: got %d, want %d", i, got, want)
		}
	}
}

func TestADrawSkipsTheBytesThatWouldBiasIt(t *testing.T) {
	seed := parse(t, countingSeed)
	raw := blocks(seed, "lucky:3:", 100)
	for n := 1; n <= 256; n++ {
		// A byte is fair if all n results can still come from its run of n bytes.
		kept := slices.DeleteFunc(slices.Clone(raw), func(b byte) bool { return (int(b)/n+1)*n > 256 })
		stream := seed.Stream("lucky", 3)
		for i, b := range kept {
			if got := stream.Draw(n); got != int(b)%n {
				t.Fatalf("draw %d below %d: got %d, want %d", i, n, got, int(b)%n)
			}
		}
	}
}

func TestADrawStaysBelowItsBound(t *testing.T) {
	gametest.Check(t, func(t *rapid.T, source fair.Source) {
		for _, n := range rapid.SliceOf(rapid.IntRange(1, 256)).Draw(t, "bounds") {
			if got := source.Draw(n); got < 0 || got >= n {
				t.Fatalf("drew %d below %d", got, n)
			}
		}
	})
}

func TestABoundThatOneByteCannotServePanics(t *testing.T) {
	for _, n := range []int{-1, 0, 257} {
		t.Run(strconv.Itoa(n), func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			gametest.Seed(t).Stream("", 0).Draw(n)
		})
	}
}
