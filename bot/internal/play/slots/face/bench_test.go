package face

import (
	"bytes"
	"image/gif"
	"image/png"
	"io"
	"testing"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/play/slots"
	"arbalest/bot/internal/rig/arttest"
	"arbalest/games/credit"
	engine "arbalest/games/slots"
)

// Each benchmark goes round many views, or the processor would learn one by heart, and the caches would hold them all.

func someSpins(n int, keep func(engine.Grid) bool) (spins []slots.View) {
	for d := arttest.NewDice(1); len(spins) < n; {
		if g := engine.Spin(d); keep(g) {
			s := spinOf(g)
			s.Balance += credit.Cents(d.Draw(100_000))
			spins = append(spins, s)
		}
	}
	return spins
}

func anyGrid(engine.Grid) bool { return true }

func noLine(g engine.Grid) bool { return !g.BigWin() }

func BenchmarkSpin(b *testing.B) { arttest.Measure(b, someSpins(1000, anyGrid), chatStill) }

func BenchmarkAnimatedSpin(b *testing.B) {
	b.Run("all", func(b *testing.B) { arttest.Measure(b, someSpins(20_000, anyGrid), chatAnimation) })
	b.Run("no-line", func(b *testing.B) { arttest.Measure(b, someSpins(20_000, noLine), chatAnimation) })
	b.Run("big-win", func(b *testing.B) { arttest.Measure(b, someSpins(20_000, engine.Grid.BigWin), chatAnimation) })
}

// BenchmarkBaseline is the standard library only encoding a spin that is already drawn.
func BenchmarkBaseline(b *testing.B) {
	m, err := png.Decode(bytes.NewReader(chatStill(spinOf(pairsGrid)).Bytes()))
	if err != nil {
		b.Fatal(err)
	}
	run := func(name string, encode func(io.Writer) error) {
		b.Run(name, func(b *testing.B) {
			arttest.Measure(b, []slots.View{{}}, func(slots.View) art.Picture {
				var file bytes.Buffer
				if err := encode(&file); err != nil {
					b.Fatal(err)
				}
				return art.Picture{Parts: [][]byte{file.Bytes()}}
			})
		})
	}
	run("png", func(w io.Writer) error { return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, m) })
	run("gif", func(w io.Writer) error { return gif.Encode(w, m, nil) })
}
