package credit_test

import (
	"math"
	"testing"

	"arbalest/games/credit"
)

func TestCentsPrintWithTwoDecimals(t *testing.T) {
	for cents, want := range map[credit.Cents]string{
		0: "0.00", 5: "0.05", -5: "-0.05", 10460: "104.60", -100: "-1.00",
		credit.Max: "1000000000000.00", math.MinInt64: "-92233720368547758.08",
	} {
		if got := cents.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWholeCreditsConvertUpToTheCap(t *testing.T) {
	for credits, want := range map[int64]credit.Cents{0: 0, 5: 500, credit.MaxWhole: credit.Max} {
		if got, ok := credit.Whole(credits); got != want || !ok || got.Credits() != credits {
			t.Errorf("Whole(%d) = %v, %v", credits, got, ok)
		}
	}
	for _, credits := range []int64{-1, credit.MaxWhole + 1, 1 << 53, math.MaxInt64, math.MinInt64} {
		if got, ok := credit.Whole(credits); ok {
			t.Errorf("Whole(%d) = %v, want a refusal", credits, got)
		}
	}
}

func TestCreditsRoundTowardsZero(t *testing.T) {
	for cents, want := range map[credit.Cents]int64{99: 0, 199: 1, -199: -1} {
		if got := cents.Credits(); got != want {
			t.Errorf("%v: got %d, want %d", cents, got, want)
		}
	}
}
