package wumpus_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"arbalest/games/internal/gametest"
	"arbalest/games/wumpus"
)

type (
	hunt  = wumpus.Hunt
	rooms = []wumpus.Room
	rolls = []gametest.Roll
)

// The hunter is in room 1, whose tunnels lead to the Wumpus, a pit and bats.
func cornered() hunt {
	cave := wumpus.Cave{Wumpus: 2, Pits: [2]wumpus.Room{5, 20}, Bats: [2]wumpus.Room{8, 14}}
	return hunt{Cave: cave, Hunter: 1, Arrows: wumpus.Arrows, WakePercent: wumpus.DefaultWakePercent}
}

func walk(to wumpus.Room) wumpus.Move       { return wumpus.Move{Walk: to} }
func shoot(path ...wumpus.Room) wumpus.Move { return wumpus.Move{Shoot: path} }

func bats(nthOtherRoom int) gametest.Roll { return gametest.Roll{Below: 19, Gives: nthOtherRoom - 1} }
func tunnel(nth int) gametest.Roll        { return gametest.Roll{Below: 3, Gives: nth - 1} }
func wake(percentile int) gametest.Roll   { return gametest.Roll{Below: 100, Gives: percentile} }

// rule is one move from the cornered hunt. Hazards and arrows that it does not name must not change.
type rule struct {
	given   func(*hunt)
	move    wumpus.Move
	rolls   rolls
	hunter  wumpus.Room
	wumpus  wumpus.Room // 0 if it stays
	outcome wumpus.Outcome
	ending  wumpus.Ending
}

func (r rule) check(t *testing.T) {
	before := cornered()
	if r.given != nil {
		r.given(&before)
	}
	want := before
	want.Hunter, want.Ending = r.hunter, r.ending
	if r.wumpus != 0 {
		want.Cave.Wumpus = r.wumpus
	}
	if r.move.Shoot != nil {
		want.Arrows--
	}
	got, outcome, err := before.Play(r.move, gametest.Script(t, r.rolls...))
	if diff := cmp.Diff(want, got) + cmp.Diff(r.outcome, outcome); diff != "" || err != nil {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
}

func wumpusIn(room wumpus.Room) func(*hunt) { return func(h *hunt) { h.Cave.Wumpus = room } }
func lastArrow(h *hunt)                     { h.Arrows = 1 }

func dropped(in ...wumpus.Room) wumpus.Outcome   { return wumpus.Outcome{Drops: in} }
func flew(through ...wumpus.Room) wumpus.Outcome { return wumpus.Outcome{Flight: through} }

var walking = map[string]rule{
	"an empty room is safe":          {given: wumpusIn(3), move: walk(2), hunter: 2},
	"the Wumpus eats a visitor":      {move: walk(2), hunter: 2, ending: wumpus.WalkedIntoWumpus},
	"a pit kills":                    {move: walk(5), hunter: 5, ending: wumpus.FellInPit},
	"the Wumpus comes before a pit":  {given: wumpusIn(5), move: walk(5), hunter: 5, ending: wumpus.WalkedIntoWumpus},
	"the Wumpus comes before bats":   {given: wumpusIn(8), move: walk(8), hunter: 8, ending: wumpus.WalkedIntoWumpus},
	"bats drop below their room":     {move: walk(8), rolls: rolls{bats(7)}, hunter: 7, outcome: dropped(7)},
	"bats skip their own room":       {move: walk(8), rolls: rolls{bats(8)}, hunter: 9, outcome: dropped(9)},
	"bats may drop where you were":   {move: walk(8), rolls: rolls{bats(1)}, hunter: 1, outcome: dropped(1)},
	"bats drop you on the Wumpus":    {move: walk(8), rolls: rolls{bats(2)}, hunter: 2, outcome: dropped(2), ending: wumpus.DroppedOnWumpus},
	"bats drop you in a pit":         {move: walk(8), rolls: rolls{bats(19)}, hunter: 20, outcome: dropped(20), ending: wumpus.DroppedInPit},
	"bats hand you on to other bats": {move: walk(8), rolls: rolls{bats(13), bats(8), bats(3)}, hunter: 3, outcome: dropped(14, 8, 3)},
}

var shooting = map[string]rule{
	"the arrow stops in the Wumpus": {move: shoot(2, 3, 4), hunter: 1, outcome: flew(2), ending: wumpus.Won},
	"the arrow flies five rooms, over pits and bats": {
		move: shoot(5, 4, 14, 13, 12), given: wumpusIn(12), hunter: 1, outcome: flew(5, 4, 14, 13, 12), ending: wumpus.Won,
	},
	"the arrow may double back, and stops in the hunter": {move: shoot(5, 1, 2), hunter: 1, outcome: flew(5, 1), ending: wumpus.ShotSelf},
	"an arrow once astray ignores the rest of its path": {
		move: shoot(8, 20, 18), rolls: rolls{tunnel(3), tunnel(2), wake(99)}, hunter: 1,
		outcome: wumpus.Outcome{Flight: rooms{8, 9, 10}, Astray: true},
	},
	"a stray arrow can kill": {
		move: shoot(17), rolls: rolls{tunnel(1)}, hunter: 1, outcome: wumpus.Outcome{Flight: rooms{2}, Astray: true}, ending: wumpus.Won,
	},
	"the last arrow can win": {given: lastArrow, move: shoot(2), hunter: 1, outcome: flew(2), ending: wumpus.Won},
	"the last miss loses":    {given: lastArrow, move: shoot(5), rolls: rolls{wake(99)}, hunter: 1, outcome: flew(5), ending: wumpus.OutOfArrows},
}

var waking = map[string]rule{
	"it stays from the wake chance up": {move: shoot(5), rolls: rolls{wake(75)}, hunter: 1, outcome: flew(5)},
	"it moves below the wake chance":   {move: shoot(5), rolls: rolls{wake(74), tunnel(3)}, hunter: 1, wumpus: 10, outcome: flew(5)},
	"the wake chance is a setting": {
		given: func(h *hunt) { h.WakePercent = 25 }, move: shoot(5), rolls: rolls{wake(25)}, hunter: 1, outcome: flew(5),
	},
	"a pit does not harm it": {given: wumpusIn(4), move: shoot(8), rolls: rolls{wake(0), tunnel(2)}, hunter: 1, wumpus: 5, outcome: flew(8)},
	"bats do not carry it":   {given: wumpusIn(4), move: shoot(8), rolls: rolls{wake(0), tunnel(3)}, hunter: 1, wumpus: 14, outcome: flew(8)},
	"it comes in and eats":   {move: shoot(5), rolls: rolls{wake(0), tunnel(1)}, hunter: 1, wumpus: 1, outcome: flew(5), ending: wumpus.WumpusCameIn},
	"it eats even after the last arrow": {
		given: lastArrow, move: shoot(5), rolls: rolls{wake(0), tunnel(1)}, hunter: 1, wumpus: 1, outcome: flew(5), ending: wumpus.WumpusCameIn,
	},
}

func TestEachRuleHoldsAndEveryEndingIsReached(t *testing.T) {
	reached := map[wumpus.Ending]bool{}
	for group, rules := range map[string]map[string]rule{"walking": walking, "shooting": shooting, "waking": waking} {
		for name, rule := range rules {
			t.Run(group+"/"+name, rule.check)
			reached[rule.ending] = true
		}
	}
	want := map[wumpus.Ending]bool{"": true}
	for _, ending := range wumpus.Endings() {
		want[ending] = true
	}
	if diff := cmp.Diff(want, reached); diff != "" {
		t.Errorf("(-listed +reached):\n%s", diff)
	}
}
