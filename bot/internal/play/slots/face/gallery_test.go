package face

import (
	"testing"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/play/slots"
	"arbalest/bot/internal/rig/arttest"
	"arbalest/bot/internal/text"
	"arbalest/games/credit"
	engine "arbalest/games/slots"
)

var (
	losingGrid = engine.Grid{engine.Cherry, engine.Watermelon, engine.Lemon, engine.Bar, engine.Plum, engine.Heart, engine.Orange, engine.Grapes, engine.Apple}
	pairsGrid  = engine.Grid{engine.Cherry, engine.Bell, engine.Lemon, engine.Bar, engine.Plum, engine.Cherry, engine.Bell, engine.Grapes, engine.Horseshoe}
	bigWinGrid = engine.Grid{engine.Diamond, engine.Clover, engine.Heart, engine.Watermelon, engine.Diamond, engine.Diamond, engine.Heart, engine.Coin, engine.Apple}
	linesGrid  = engine.Grid{engine.Bell, engine.Clover, engine.Bell, engine.Horseshoe, engine.Horseshoe, engine.Clover, engine.Clover, engine.Horseshoe, engine.Bell}
)

func spinGallery() map[string]art.Picture {
	return map[string]art.Picture{
		"spin-loss":        stillPicture(losingGrid, nil),
		"spin-pairs":       stillPicture(pairsGrid, nil),
		"spin-big-win":     stillPicture(bigWinGrid, nil),
		"spin-three-lines": stillPicture(linesGrid, nil),
		"spin-full":        stillPicture(fullOf(engine.Coin), nil),
		"spin-animated":    animation(bigWinGrid, nil),
	}
}

// spinOf has figures of the usual length.
func spinOf(g engine.Grid) slots.View {
	const bet = 5 * credit.One
	payout := engine.DefaultRate.Payout(g.Points(), bet)
	return slots.View{Grid: g, Bet: bet, Payout: payout, Balance: 1234*credit.One + payout}
}

func chatAnimation(s slots.View) art.Picture { return Animation(text.English(), s) }

func chatStill(s slots.View) art.Picture { return stillPicture(s.Grid, totalsOf(text.English(), s)) }

func fullOf(s engine.Symbol) engine.Grid { return engine.Grid{s, s, s, s, s, s, s, s, s} }

func TestSpinGallery(t *testing.T) { arttest.CheckGallery(t, spinWidth, spinGallery()) }

func TestPaytableGallery(t *testing.T) {
	arttest.CheckGallery(t, art.CardWidth, map[string]art.Picture{"paytable": paytablePicture()})
}

func TestSpinsAreTheSameWhenDrawnAtOnce(t *testing.T) {
	spins := someSpins(1000, anyGrid)
	arttest.CheckSameAtOnce(t, func(i int) art.Picture { return chatAnimation(spins[i]) })
	arttest.CheckSameAtOnce(t, func(i int) art.Picture { return chatStill(spins[i]) })
	arttest.CheckSameAtOnce(t, func(int) art.Picture { return paytablePicture() })
}
