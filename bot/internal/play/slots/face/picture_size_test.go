package face

import (
	"slices"
	"testing"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/art/encode"
	"arbalest/bot/internal/play/slots"
	"arbalest/bot/internal/rig/arttest"
	"arbalest/bot/internal/text"
	"arbalest/games/credit"
	engine "arbalest/games/slots"
)

// sizeLimits are written out here, so that a change to the code's own limit fails the tests.
var sizeLimits = []struct {
	name  string
	draw  func(slots.View) art.Picture
	bytes int
}{{"animation", chatAnimation, 60_000}, {"still", sentStill, 15_000}}

func sentStill(s slots.View) art.Picture {
	still, _ := stillThatFits(text.English(), s)
	return still
}

func checkSizes(t *testing.T, grids []engine.Grid) {
	t.Helper()
	for _, limit := range sizeLimits {
		sizes := make([]int, len(grids))
		for i, g := range grids {
			sizes[i] = len(limit.draw(spinOf(g)).Bytes())
			if sizes[i] > limit.bytes {
				t.Fatalf("the %s of %v takes %d bytes, want at most %d", limit.name, g, sizes[i], limit.bytes)
			}
		}
		slices.Sort(sizes)
		t.Logf("%s: median %d bytes, largest %d", limit.name, sizes[len(sizes)/2], slices.Max(sizes))
	}
}

func TestRandomSpinsFitTheLimits(t *testing.T) {
	grids, d := make([]engine.Grid, 2000), arttest.NewDice(2)
	for i := range grids {
		grids[i] = engine.Spin(d)
	}
	checkSizes(t, grids)
}

// The grids are too many to try, so this starts from the costly kinds and climbs to costlier ones.
func TestCostliestSpinsFitTheLimits(t *testing.T) {
	p, d := sharedAnimation(), arttest.NewDice(1)
	leastSize := func(g engine.Grid) int {
		return encode.GIFSize(p.frames(nil, g, p.ownPatches(g, totalsOf(text.English(), spinOf(g))), minTicks))
	}
	tried := []engine.Grid{costliestGrid, linesGrid}
	for s := range engine.Symbols {
		tried = append(tried, fullOf(s))
	}
	worst := slices.MaxFunc(tried, func(a, b engine.Grid) int { return leastSize(a) - leastSize(b) })
	most := leastSize(worst)
	for range 300 {
		g, a, b := worst, d.Draw(engine.Cells), d.Draw(engine.Cells)
		g[a], g[b] = g[b], g[a]
		if g == worst {
			g[a] = engine.Symbol(d.Draw(int(engine.Symbols)))
		}
		tried = append(tried, g)
		if size := leastSize(g); size > most {
			worst, most = g, size
		}
	}
	checkSizes(t, tried)
	richest := spinOf(worst)
	for richest.Balance = credit.Max - 1; richest.Balance > 0; richest.Balance /= 10 {
		if size := len(chatAnimation(richest).Bytes()); size > sizeLimits[0].bytes {
			t.Errorf("with a balance of %d cents, %v takes %d bytes", richest.Balance, worst, size)
		}
	}
	t.Logf("with the fewest frames, %v takes %d bytes", worst, most)
	if spare := maxAnimationBytes - most; spare < 1500 {
		t.Errorf("%v leaves only %d bytes for grids that the search missed", worst, spare)
	}
}
