package render

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
	"arbalest/games/credit"
	"arbalest/games/slots"
)

func TestThePaytableShowsTheExactReturnOfEveryBet(t *testing.T) {
	census := slots.Exact()
	for rate := slots.MinRate; rate <= slots.MaxRate; rate++ {
		shown := Renderer{Printer: text.English(), Settings: host.Settings{SlotRate: rate}}.Paytable().Content
		for bet := credit.One; bet <= 1000*credit.One; bet += credit.One {
			// With no rounding at any score, the points of all grids can be paid as one.
			point := rate.Payout(1, bet)
			for points := range census.Best + 1 {
				if got := rate.Payout(points, bet); got != credit.Cents(points)*point {
					t.Fatalf("at %v a bet of %v pays %v for a point and %v for %d", rate, bet, point, got, points)
				}
			}
			returned := big.NewRat(census.Points*int64(point), census.Grids*int64(bet))
			percent := new(big.Rat).Mul(returned, big.NewRat(100, 1)).FloatString(2)
			if returned.Cmp(big.NewRat(1, 1)) >= 0 || !strings.Contains(shown, "**"+percent+"%**") {
				t.Fatalf("at %v a bet of %v returns %s%%, and players are told:\n%s", rate, bet, percent, shown)
			}
		}
	}
}

func TestEverySymbolHasAStandardEmojiOfItsOwnAndItsName(t *testing.T) {
	shown := Renderer{Printer: text.English(), Settings: host.Settings{SlotRate: slots.DefaultRate}}.Paytable().Content
	taken := map[string]slots.Symbol{}
	for s := range slots.Symbols {
		emoji := symbolEmoji[s]
		if other, twice := taken[emoji]; twice || emoji == "" || !isPicture([]rune(emoji)[0]) {
			t.Errorf("%v is shown as %q (taken by %v: %v)", s, emoji, other, twice)
		}
		if taken[emoji] = s; !strings.Contains(strings.ToLower(shown), fmt.Sprintf("\n%s %v: ", emoji, s)) {
			t.Errorf("the paytable does not say that %s is %v", emoji, s)
		}
	}
}
