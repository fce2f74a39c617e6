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

func TestEachLanguageGroupsThousandsInItsOwnWay(t *testing.T) {
	catalogue := NewCatalogue()
	for language, want := range map[string]string{"en": "-1,234,567", "mk": "-1.234.567", "ru": "-1\u00a0234\u00a0567"} {
		if got := catalogue.For(language, "").Number(-1_234_567); got != want {
			t.Errorf("%s has %q, want %q", language, got, want)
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
