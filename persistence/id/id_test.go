package id_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"arbalest/persistence/id"
)

func TestAnIDPrintsAsItWasParsed(t *testing.T) {
	for _, text := range []string{"1", "175928847299117063", "9223372036854775807"} {
		user, err := id.Parse[id.User](text)
		if err != nil {
			t.Fatal(err)
		}
		for _, got := range []fmt.Stringer{user, id.Guild(user), id.Channel(user), id.Message(user)} {
			if got.String() != text {
				t.Errorf("%T: got %s, want %s", got, got, text)
			}
		}
	}
}

func TestAnIDIsAPositiveNumberThatFitsARow(t *testing.T) {
	for _, text := range []string{"", "0", "-1", "+1", "1.5", "1e18", " 1", "<@1>", "9223372036854775808"} {
		if got, err := id.Parse[id.Guild](text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestAMatchIDDrawsEvenlyFromThirtyTwoClearLetters(t *testing.T) {
	counts := map[id.Match]int{}
	for b := range 256 {
		match, err := id.NewMatch(bytes.NewReader(bytes.Repeat([]byte{byte(b)}, 12)))
		if err != nil || len(match) != 12 || strings.ContainsAny(string(match), "ilou:/") {
			t.Fatalf("got %q, %v", match, err)
		}
		counts[match]++
	}
	for match, count := range counts {
		if count != 256/32 {
			t.Errorf("%s comes from %d bytes", match, count)
		}
	}
}

func TestAMatchIDNeedsAllItsEntropy(t *testing.T) {
	if match, err := id.NewMatch(strings.NewReader("too short")); err == nil {
		t.Errorf("got %q", match)
	}
}
