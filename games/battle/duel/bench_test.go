package duel_test

import (
	"testing"

	"arbalest/games/battle/duel"
	"arbalest/games/internal/gametest"
)

func BenchmarkRandomFleet(b *testing.B) {
	source := gametest.Seed(b).Stream("fleets", 0)
	for b.Loop() {
		duel.RandomFleet(source)
	}
}

// Random classic fire makes the longest logs.
func BenchmarkReplayALongDuelFromText(b *testing.B) {
	source := gametest.Seed(b).Stream("moves", 0)
	var sides []duel.Side
	var log []string
	for game := must(duel.Start(duel.Classic, [2]duel.Fleet{example(), example()})); !game.Over(); {
		move := anyMove(game, source)
		sides, log = append(sides, move.Side), append(log, move.Fire.String())
		game = after(b, game, move)
	}
	for b.Loop() {
		game := must(duel.Start(duel.Classic, [2]duel.Fleet{example(), example()}))
		for i, text := range log {
			game = after(b, game, duel.Move{Side: sides[i], Fire: cells(text)})
		}
	}
	b.ReportMetric(float64(len(log)), "moves")
}

func after(b *testing.B, game duel.Game, move duel.Move) duel.Game {
	b.Helper()
	game, _, err := game.Play(move)
	if err != nil {
		b.Fatal(err)
	}
	return game
}
