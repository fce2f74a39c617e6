package slots_test

import (
	"fmt"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"arbalest/games/credit"
	"arbalest/games/fair"
	"arbalest/games/internal/gametest"
	"arbalest/games/slots"
)

func TestTheCensusGivesThePublishedFigures(t *testing.T) {
	want := slots.Census{Grids: 20_661_046_784, Points: 88_194_679_432, Scoring: 16_835_611_184, BigWins: 2_247_278_390, Best: 74}
	if got := slots.Exact(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := fmt.Sprintf("%v returns %.3f%%", slots.DefaultRate, 100*slots.DefaultRate.Return()); got != "0.22 returns 93.910%" {
		t.Errorf("got %s", got)
	}
}

func TestNoAllowedRateMintsCredits(t *testing.T) {
	for rate := slots.MinRate; rate <= slots.MaxRate; rate++ {
		if got := rate.Return(); got <= 0 || got >= 1 {
			t.Errorf("%v returns %v", rate, got)
		}
	}
	if next := slots.MaxRate + 1; next.String() != "0.24" || next.Return() <= 1 {
		t.Errorf("%v returns %v, so it need not be refused", next, next.Return())
	}
}

func TestTheReturnIsTheSameAtEveryBet(t *testing.T) {
	gametest.Check(t, func(t *rapid.T, source fair.Source) {
		points := slots.Spin(source).Points()
		rate := slots.Rate(rapid.IntRange(int(slots.MinRate), int(slots.MaxRate)).Draw(t, "rate"))
		bet := credit.Cents(rapid.Int64Range(1, credit.MaxWhole).Draw(t, "credits")) * credit.One
		got := big.NewRat(int64(rate.Payout(points, bet)), int64(bet))
		if want := big.NewRat(int64(points)*int64(rate), 100); got.Cmp(want) != 0 {
			t.Fatalf("%d points pay %v of the bet, want %v", points, got, want)
		}
	})
}

func TestTheBestPrizeOnTheLargestBetDoesNotOverflow(t *testing.T) {
	prize := slots.MaxRate.Payout(slots.Exact().Best, credit.Max)
	if got := (prize + credit.Max).String(); got != "18020000000000.00" {
		t.Errorf("74 points at 0.23 on top of a full wallet make %s", got)
	}
}
