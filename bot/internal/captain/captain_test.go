package captain_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arbalest/bot/internal/captain"
	"arbalest/games/battle/duel"
)

// check tries a property on the same cases in every run, unless -rapid.seed picks others.
func check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// chart reads a sea from its top left corner: o is a miss, x a hit, # a wreck
// and ~ marked water. It also returns the unknown cells drawn as ?.
func chart(afloat duel.Census, drawing string) (sea duel.Sea, asked duel.Set) {
	sets := map[rune]duel.Set{}
	for row, line := range strings.Fields(drawing) {
		for column, sign := range line {
			sets[sign] = sets[sign].With(duel.At(column, row))
		}
	}
	return duel.Sea{Misses: sets['o'], Hits: sets['x'], Sunk: sets['#'], Marked: sets['~'], Afloat: afloat}, sets['?']
}

// wantFire fails unless the level, over many streams, fires only at cells drawn as ?.
func wantFire(t *testing.T, level captain.Level, shots int, afloat duel.Census, drawing string) {
	t.Helper()
	sea, asked := chart(afloat, drawing)
	for i := range 30 {
		if got := level.Aim(sea, shots, stream("test", i)); got.Len() != shots || !got.Without(asked).Empty() {
			t.Fatalf("%s fired at %v, want %d of %v", level, got, shots, asked)
		}
	}
}

func TestThereAreThreeLevels(t *testing.T) {
	for level, want := range map[captain.Level]bool{"easy": true, "normal": true, "hard": true, "": false, "Hard": false} {
		if level.Valid() != want {
			t.Errorf("%q: valid is %v", level, !want)
		}
	}
}

func TestEveryLevelSinksAnyFleetWithLegalMovesThatRepeat(t *testing.T) {
	check(t, func(rt *rapid.T) {
		level := rapid.SampledFrom(captain.Levels()).Draw(rt, "level")
		mode := rapid.SampledFrom(duel.Modes()).Draw(rt, "mode")
		nonce := rapid.Int().Draw(rt, "nonce")
		fleet := captain.Place(stream("fleet", nonce))
		once := sink(t, level.Aim, mode, fleet, stream("test", nonce))
		if again := sink(t, level.Aim, mode, fleet, stream("test", nonce)); !slices.Equal(once, again) {
			rt.Errorf("the same draws sank %v in two ways", fleet)
		}
	})
}

func TestFireIsLegalEvenAtASeaThatNoFleetExplains(t *testing.T) {
	check(t, func(t *rapid.T) {
		afloat := duel.Census(rapid.SliceOfN(rapid.IntRange(0, 4), 5, 5).Draw(t, "afloat"))
		sea, _ := chart(afloat, rapid.StringMatching(`([.ox#~]{10} ){0,10}`).Draw(t, "sea"))
		shots := rapid.IntRange(0, 101).Draw(t, "shots")
		for _, level := range captain.Levels() {
			got := level.Aim(sea, shots, stream("test", 0))
			if got.Len() != min(shots, sea.Unknown().Len()) || !got.Without(sea.Unknown()).Empty() {
				t.Errorf("%s fired at %v", level, got)
			}
		}
	})
}

func TestEachLevelNeedsFewerShotsThanTheOneBelow(t *testing.T) {
	for name, fleets := range map[string][]duel.Fleet{
		"even": drawFleets("test", 250, duel.RandomFleet),
		"rim":  drawFleets("test", 100, duel.RimFleet),
	} {
		toBeat := 100.0
		for _, level := range captain.Levels() {
			mean, margin := meanShots(t, level.Aim, fleets)
			if mean+margin >= toBeat {
				t.Errorf("%s needs %.1f ± %.1f shots on %s fleets, want under %.1f", level, mean, margin, name, toBeat)
			}
			toBeat = mean - margin
		}
	}
}

func TestTheStrongerPlayerWinsMostSalvoDuels(t *testing.T) {
	fleets := drawFleets("test", 200, duel.RandomFleet)
	for name, aims := range map[string][2]strategy{
		"normal against easy":  {captain.Normal.Aim, captain.Easy.Aim},
		"hard against normal":  {captain.Hard.Aim, captain.Normal.Aim},
		"hard against density": {captain.Hard.Aim, fleetDensity},
	} {
		if share, margin := salvoDuels(t, aims, fleets).share(); share-margin <= 0.5 {
			t.Errorf("%s: won %.2f ± %.2f", name, share, margin)
		}
	}
}

func TestNormalFiresBesideALoneHit(t *testing.T) {
	wantFire(t, captain.Normal, 4, duel.FullCensus(), `
		.....
		...?.
		..?x?
		...?.`)
}

func TestAWoundedShipIsFollowedAlongItsLine(t *testing.T) {
	for _, level := range []captain.Level{captain.Normal, captain.Hard} {
		wantFire(t, level, 1, duel.FullCensus(), `
			......
			......
			..?xx?`)
	}
}

func TestNormalSparesTheCornersOfAHit(t *testing.T) {
	wantFire(t, captain.Normal, 98, duel.FullCensus(), "x????????? ?.???????? "+strings.Repeat("?????????? ", 8))
}
