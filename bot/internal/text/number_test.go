package text

import (
	"strings"
	"testing"

	"arbalest/games/credit"
)

func TestCreditsShowCentsOnlyWhereThereAreSome(t *testing.T) {
	for amount, want := range map[credit.Cents]string{
		0: "0", 5: "+0.05", 500: "+5", -390: "−3.90", 120_460: "+1,204.60", credit.Max: "+1,000,000,000,000",
	} {
		if got := English().Change(amount); got != want {
			t.Errorf("Change(%d) = %s, want %s", amount, got, want)
		}
	}
}

func TestAMissingMessageOrFieldIsMarked(t *testing.T) {
	for _, made := range []string{English().Say("no.such.message"), English().Say("number.decimal", "Whole", "1")} {
		if !strings.HasPrefix(made, Missing) {
			t.Errorf("made %q", made)
		}
	}
}
