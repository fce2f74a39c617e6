package hunt

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arbalest/bot/internal/record"
	"arbalest/bot/internal/view"
	"arbalest/games/fair"
	"arbalest/games/wumpus"
	"arbalest/games/wumpus/logic"
)

// historyIn plays moves from room 1 of a chosen cave.
func historyIn(tb testing.TB, cave wumpus.Cave, moves ...wumpus.Move) *History {
	tb.Helper()
	r := &Replay{Version: wumpus.Rules, Start: wumpus.Hunt{Cave: cave, Hunter: 1, Arrows: wumpus.Arrows, WakePercent: wumpus.DefaultWakePercent}}
	for _, move := range moves {
		if err := r.Play(move); err != nil {
			tb.Fatal(err)
		}
	}
	return r.History()
}

func walk(room wumpus.Room) wumpus.Move     { return wumpus.Move{Walk: room} }
func shoot(path ...wumpus.Room) wumpus.Move { return wumpus.Move{Shoot: path} }

func TestAReviewFindsWhatDecidedTheHunt(t *testing.T) {
	calm := wumpus.Cave{Wumpus: 10, Pits: [2]wumpus.Room{16, 17}, Bats: [2]wumpus.Room{19, 20}}
	draughty := wumpus.Cave{Wumpus: 10, Pits: [2]wumpus.Room{5, 17}, Bats: [2]wumpus.Room{19, 20}}
	noisy := wumpus.Cave{Wumpus: 10, Pits: [2]wumpus.Room{16, 17}, Bats: [2]wumpus.Room{5, 20}}
	for name, c := range map[string]struct {
		history                      *History
		deciding, gambles, avoidable int
		by                           Cause
		survival                     float64
	}{
		"a shot through both suspects": {historyIn(t, calm, walk(2), shoot(3, 12, 11, 10)), 2, 0, 0, Reasoning, 1},
		"a step that locates it":       {historyIn(t, calm, walk(2), walk(1), walk(8), walk(9), walk(8), walk(9), shoot(10)), 4, 0, 0, Reasoning, 1},
		"a guess that hits":            {historyIn(t, calm, walk(2), shoot(10)), 2, 1, 1, GoodLuck, 1},
		"a needless step":              {historyIn(t, calm, walk(2), walk(10)), 2, 1, 1, Oversight, 0.5},
		"a forced step that fails":     {historyIn(t, draughty, walk(5)), 1, 1, 0, BadLuck, 9.0 / 14},
		"a forced step that comes off": {historyIn(t, draughty, walk(2), shoot(3, 12, 11, 10)), 1, 1, 0, GoodLuck, 9.0 / 14},
		"a step that might meet bats":  {historyIn(t, noisy, walk(2), shoot(3, 12, 11, 10)), 1, 1, 0, GoodLuck, 1},
		"a shot around the cave":       {historyIn(t, draughty, shoot(2, 3, 4, 5, 1)), 1, 1, 1, Oversight, 1},
		"a hunt that was given up":     {historyIn(t, calm, walk(2)), 0, 0, 0, "", 1},
		"no move at all":               {historyIn(t, calm), 0, 0, 0, "", 1},
	} {
		r := c.history.Review()
		if r.Deciding != c.deciding || r.DecidedBy != c.by || r.Gambles != c.gambles || r.Avoidable != c.avoidable || math.Abs(r.Survival-c.survival) > 1e-9 {
			t.Errorf("%s: %+v", name, r)
		}
	}
	if !historyIn(t, noisy, walk(2)).Review().RiskedBats || historyIn(t, calm, walk(2)).Review().RiskedBats {
		t.Error("only the walk past a noise risked bats")
	}
	if advice := historyIn(t, calm, walk(2), walk(10)).Review().Moves[1].SureShot; len(advice) != 4 || !slices.Contains(advice, 3) || !slices.Contains(advice, 10) {
		t.Errorf("with the Wumpus in 3 or 10, the advice is %v", advice)
	}
}

func TestAReviewNamesABlunderMadeOnFoot(t *testing.T) {
	// Room 2 has a draught, and the hunter has stood in rooms 1 and 10, so the pit must be in 3.
	// Bats may be in every room that is left to explore, so nothing but the blunder makes the last step avoidable.
	cave := wumpus.Cave{Wumpus: 7, Pits: [2]wumpus.Room{3, 18}, Bats: [2]wumpus.Room{8, 9}}
	history := historyIn(t, cave, walk(2), walk(10), walk(2), walk(3))
	review := history.Review()
	for i, move := range review.Moves {
		if move.Blunder != (move.Walk == 3) {
			t.Errorf("move %d: blunder = %v", i+1, move.Blunder)
		}
	}
	if review.Deciding != 4 || review.DecidedBy != Oversight {
		t.Errorf("move %d decided the hunt, by %s", review.Deciding, review.DecidedBy)
	}
	if text := history.ReviewText(); !strings.Contains(text, "gamble; a safer move was open") {
		t.Errorf("the review does not name the blunder:\n%s", text)
	}
}

func TestALogicHuntsRecordVerifiesOnlyInTheSeedsOwnCave(t *testing.T) {
	entropy := rand.NewChaCha8([32]byte{})
	for range 20 {
		origin := newOrigin(t, entropy)
		dealt := DrawLogic(origin)
		played := Deal(origin, Settings{Logic: dealt})
		for _, move := range logic.SureLine(played.Start) {
			if err := played.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		if played.Now().Ending != wumpus.Won || len(played.Turns) < logic.LeastPar || played.History().Review().DecidedBy != Reasoning {
			t.Fatalf("played %+v", played)
		}
		wantVerified(t, played)

		picked := Deal(origin, Settings{Logic: &logic.Deal{Skipped: dealt.Skipped + 1}})
		if _, err := record.Verify(bytes.NewReader(picked.File()), map[view.Kind]record.Verifier{Kind: Verify}); err == nil || !strings.Contains(err.Error(), `"skipped" is`) {
			t.Fatalf("a later cave of the seed gives %v", err)
		}
	}
}

func TestALogicHuntWithAnAbsurdDealIsNotReplayed(t *testing.T) {
	for _, skipped := range []int{-1, math.MaxInt32} {
		if _, err := NewReplay(record.Origin{}, wumpus.Rules, Settings{Logic: &logic.Deal{Skipped: skipped}}, nil); err == nil {
			t.Errorf("%d caves were skipped", skipped)
		}
	}
}

// longHistory wanders through a cave with bats, and misses with four arrows on the way, so that it keeps learning.
func longHistory(b *testing.B, moves int) *History {
	b.Helper()
	entropy := rand.NewChaCha8([32]byte{})
	random := rand.New(entropy)
	seed, err := fair.NewSeed(entropy)
	if err != nil {
		b.Fatal(err)
	}
	r := Deal(record.Origin{Seed: seed}, Settings{WakePercent: wumpus.DefaultWakePercent})
	for len(r.Turns) < moves {
		move := walk(r.Now().Hunter.Tunnels()[random.IntN(3)])
		if (len(r.Turns)+1)%(moves/5) == 0 && r.Now().Arrows > 1 && random.IntN(10) > 0 {
			move = shoot(move.Walk)
		}
		if err := r.Play(move); err != nil {
			b.Fatal(err)
		}
		if r.Now().Over() {
			r.Turns = r.Turns[:len(r.Turns)-1]
		}
	}
	return r.History()
}

func BenchmarkReview(b *testing.B) {
	for name, moves := range map[string]int{"20 moves": 20, "1000 moves": MaxWalks} {
		b.Run(name, func(b *testing.B) {
			for history := longHistory(b, moves); b.Loop(); {
				history.Review()
			}
		})
	}
}

// BenchmarkStartOfAStoredLogicHunt is what a logic hunt adds to each action's transaction.
func BenchmarkStartOfAStoredLogicHunt(b *testing.B) {
	settings := Settings{Logic: &logic.Deal{Skipped: 8}} // the mean
	for b.Loop() {
		Deal(record.Origin{}, settings)
	}
}
