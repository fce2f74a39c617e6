// Package gametest gives the engines' tests chance that they control.
package gametest

import (
	"bytes"
	"flag"
	"testing"

	"pgregory.net/rapid"

	"arbalest/games/fair"
)

// Roll is one scripted draw: the bound that the engine must ask for, and the answer.
type Roll struct{ Below, Gives int }

// Script answers with the given rolls, and fails the test unless exactly those are drawn.
func Script(tb testing.TB, rolls ...Roll) fair.Source {
	tb.Helper()
	s := &script{tb: tb, rolls: rolls}
	tb.Cleanup(func() {
		if len(s.rolls) > 0 {
			tb.Errorf("never drawn: %+v", s.rolls)
		}
	})
	return s
}

type script struct {
	tb    testing.TB
	rolls []Roll
}

func (s *script) Draw(n int) int {
	s.tb.Helper()
	if len(s.rolls) == 0 || s.rolls[0].Below != n {
		s.tb.Fatalf("drew below %d, but the script has %+v", n, s.rolls)
	}
	roll := s.rolls[0]
	s.rolls = s.rolls[1:]
	return roll.Gives
}

// Seed is a fixed seed.
func Seed(tb testing.TB) fair.Seed {
	tb.Helper()
	seed, err := fair.NewSeed(bytes.NewReader(bytes.Repeat([]byte{7}, fair.SeedSize)))
	if err != nil {
		tb.Fatal(err)
	}
	return seed
}

// Check tries a property on real streams. Runs repeat unless -rapid.seed picks other cases.
func Check(t *testing.T, property func(*rapid.T, fair.Source)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	seed := Seed(t)
	rapid.Check(t, func(t *rapid.T) {
		property(t, seed.Stream(rapid.String().Draw(t, "client"), rapid.Int64Min(0).Draw(t, "nonce")))
	})
}
