package face

import (
	"bytes"
	"image"
	"image/gif"
	"testing"
	"time"

	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/play/slots"
	"arbalest/bot/internal/rig/arttest"
	"arbalest/bot/internal/text"
	"arbalest/games/credit"
	engine "arbalest/games/slots"
)

// play shows the screen after each frame of a spin's GIF.
func play(t *testing.T, s slots.View, show func(frame int, screen *image.Paletted)) *gif.GIF {
	t.Helper()
	g, err := gif.DecodeAll(bytes.NewReader(chatAnimation(s).Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewPaletted(image.Rect(0, 0, g.Config.Width, g.Config.Height), g.Image[0].Palette)
	for n, frame := range g.Image {
		for i, ink := range frame.Pix {
			if ink != paint.Clear {
				screen.SetColorIndex(frame.Rect.Min.X+i%frame.Stride, frame.Rect.Min.Y+i/frame.Stride, ink)
			}
		}
		show(n, screen)
	}
	return g
}

// costliestGrid has three long lines through the three most intricate line symbols.
var costliestGrid = engine.Grid{engine.Coin, engine.Horseshoe, engine.Coin, engine.Clover, engine.Horseshoe, engine.Clover, engine.Coin, engine.Clover, engine.Horseshoe}

func TestFirstAndLastFramesAreTheStill(t *testing.T) {
	for _, s := range append(someSpins(30, anyGrid), spinOf(losingGrid), spinOf(bigWinGrid), spinOf(linesGrid), spinOf(costliestGrid)) {
		want := arttest.Decode(t, chatStill(s))
		var last *image.Paletted
		play(t, s, func(frame int, screen *image.Paletted) {
			if last = screen; frame == 0 && !arttest.Difference(screen, want).Empty() {
				t.Errorf("%v: the first frame differs in %v", s.Grid, arttest.Difference(screen, want))
			}
		})
		if r := arttest.Difference(last, want); !r.Empty() {
			t.Errorf("%v: the last frame differs in %v", s.Grid, r)
		}
	}
}

// The animation joins a balance from its characters, and the still draws it whole.
func TestABalanceOfAnyLengthLooksAsInTheStill(t *testing.T) {
	catalogue := text.NewCatalogue(messages)
	for _, language := range catalogue.Languages() {
		p, s := catalogue.For(language, ""), spinOf(losingGrid)
		for _, digits := range []credit.Cents{98765432109876, 10234567891023, 44774477114477} {
			for s.Balance = digits; s.Balance > 0; s.Balance /= 10 {
				first, err := gif.Decode(bytes.NewReader(Animation(p, s).Bytes()))
				if err != nil {
					t.Fatal(err)
				}
				got, want := first.(*image.Paletted), sharedParts().draw(s.Grid, totalsOf(p, s))
				if r := arttest.Difference(got, want.Paletted); !r.Empty() {
					t.Errorf("%s differs in %v", p.Credits(s.Balance), r)
				}
			}
		}
	}
}

func TestAnimationPlaysOnceAtDelaysThatBrowsersHonour(t *testing.T) {
	g := play(t, spinOf(bigWinGrid), func(int, *image.Paletted) {})
	if g.LoopCount != -1 {
		t.Errorf("loop count %d, want none", g.LoopCount)
	}
	for i, hundredths := range g.Delay {
		if hundredths < 2 || g.Disposal[i] != gif.DisposalNone {
			t.Errorf("frame %d has delay %d and disposal %d", i, hundredths, g.Disposal[i])
		}
	}
}

func TestReelsStopInTurn(t *testing.T) {
	s := spinOf(losingGrid)
	want := arttest.Decode(t, chatStill(s))
	var lastTurning [engine.Side]int
	play(t, s, func(frame int, screen *image.Paletted) {
		for reel := range lastTurning {
			if r := window(reel); !bytes.Equal(arttest.PixelsIn(screen, r), arttest.PixelsIn(want, r)) {
				lastTurning[reel] = frame
			}
		}
	})
	previous := 0
	for reel, frame := range lastTurning {
		if frame < previous+maxTicks {
			t.Errorf("reel %d turns until frame %d, too soon after frame %d", reel, frame, previous)
		}
		previous = frame
	}
}

func TestTheResultIsHiddenWhileTheReelsTurn(t *testing.T) {
	second := func(s slots.View) (copied image.Paletted) {
		play(t, s, func(frame int, screen *image.Paletted) {
			if frame == 1 {
				copied, copied.Pix = *screen, bytes.Clone(screen.Pix)
			}
		})
		return copied
	}
	loss, win := second(spinOf(losingGrid)), second(spinOf(linesGrid))
	if r := arttest.Difference(&loss, &win); !r.Empty() {
		t.Errorf("a win shows in %v", r)
	}
}

func TestTheResultRestsForMinutes(t *testing.T) {
	for _, grid := range []engine.Grid{losingGrid, pairsGrid, bigWinGrid} {
		g := play(t, spinOf(grid), func(int, *image.Paletted) {})
		if last := time.Duration(g.Delay[len(g.Delay)-1]) * 10 * time.Millisecond; last < 10*time.Minute {
			t.Errorf("%v rests for only %v", grid, last)
		}
	}
}

func TestTheTotalsWaitForTheReelsToStop(t *testing.T) {
	for _, s := range []slots.View{spinOf(losingGrid), spinOf(pairsGrid), spinOf(linesGrid)} {
		want, empty := arttest.Decode(t, chatStill(s)), arttest.PixelsIn(sharedParts().withPanel.Paletted, panelArea)
		if bytes.Equal(arttest.PixelsIn(want, panelArea), empty) {
			t.Fatalf("%v has no totals", s.Grid)
		}
		reels := image.Rect(0, 0, spinWidth, spinHeight)
		play(t, s, func(frame int, screen *image.Paletted) {
			if !bytes.Equal(arttest.PixelsIn(screen, panelArea), empty) && !bytes.Equal(arttest.PixelsIn(screen, reels), arttest.PixelsIn(want, reels)) {
				t.Errorf("%v: frame %d has totals before the reels rest", s.Grid, frame)
			}
		})
	}
}

func TestTheLongestTotalsStayInsideThePanelsFrame(t *testing.T) {
	s := slots.View{Grid: pairsGrid, Bet: credit.One, Payout: credit.Max - 1, Balance: credit.Max - 1}
	nothing := arttest.Decode(t, stillPicture(s.Grid, totals{}))
	if drawn := arttest.Difference(arttest.Decode(t, chatStill(s)), nothing); drawn.Empty() || !drawn.In(panelArea.Inset(reelGap+3)) {
		t.Errorf("the totals are drawn in %v", drawn)
	}
}
