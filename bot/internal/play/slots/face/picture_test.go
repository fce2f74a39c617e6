package face

import (
	"image"
	"slices"
	"testing"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/play/slots"
	"arbalest/bot/internal/rig/arttest"
	engine "arbalest/games/slots"
)

func TestSymbolsDifferInGreyscale(t *testing.T) {
	const plainly, enough = 40, 850 // levels of grey, and pixels
	m := sharedParts()
	for a := range engine.Symbols {
		for b := range a {
			differing := 0
			for i := range cellWidth * cellHeight {
				p := image.Pt(i%cellWidth, i/cellWidth)
				if d := arttest.Grey(m.plain[a], p) - arttest.Grey(m.plain[b], p); max(d, -d) > plainly {
					differing++
				}
			}
			if differing < enough {
				t.Errorf("%v and %v differ plainly in only %d pixels", a, b, differing)
			}
		}
	}
}

func TestExactlyTheScoringCellsAreMarked(t *testing.T) {
	for _, s := range someSpins(1000, anyGrid)[:100] {
		m := arttest.Decode(t, chatStill(s))
		for cell, symbol := range s.Grid {
			match := slices.IndexFunc(s.Grid.Matches(), func(m engine.Match) bool { return m.Symbol == symbol })
			if marked := arttest.Count(m, cellCentre(cell), cellHeight, art.Cream) > 1700; marked != (match >= 0) {
				t.Errorf("%v: cell %d marked = %v", s.Grid, cell, marked)
			}
		}
	}
}

func TestALineRunsThroughExactlyTheCellsOfABigWin(t *testing.T) {
	extremes := []slots.View{spinOf(linesGrid), spinOf(fullOf(engine.Bell)), spinOf(fullOf(engine.Heart))}
	for _, s := range append(extremes, someSpins(100, engine.Grid.BigWin)...) {
		m, lines := arttest.Decode(t, chatStill(s)), map[engine.Symbol]paint.Ink{}
		for _, match := range s.Grid.Matches() {
			if match.Line {
				lines[match.Symbol] = winLineStyles[len(lines)].ink
			}
		}
		for cell, symbol := range s.Grid {
			for _, style := range winLineStyles {
				if on := arttest.Count(m, cellCentre(cell), 6, style.ink) == 6*6; on != (lines[symbol] == style.ink) {
					t.Errorf("%v: cell %d on the line of ink %d = %v", s.Grid, cell, style.ink, on)
				}
			}
		}
	}
}

func TestAPicturesBytesAreTheCallersToChange(t *testing.T) {
	clear(paytablePicture().Bytes())
	arttest.CheckCard(t, "the second paytable", paytablePicture())
}
