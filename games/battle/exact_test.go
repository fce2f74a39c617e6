package battle

import (
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"arbalest/games/credit"
	"arbalest/games/fair"
	"arbalest/games/internal/gametest"
)

func TestTheExactFiguresAreThePublishedOnes(t *testing.T) {
	f := Exact()
	got := fmt.Sprintf("%.6f earlier, %.6f; %.3f shots, %.4f rounds, %.3f%% draws",
		sum(f.SinksIn[:6]), f.SinksIn[6:], f.MeanShots, f.MeanRounds, 100*f.Draws)
	const want = "0.000025 earlier, [0.000643 0.007289 0.046988 0.203077 0.741978]; 93.276 shots, 9.4264 rounds, 59.403% draws"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestNoFleetOutlivesItsSea(t *testing.T) {
	f := Exact()
	if total := sum(f.SinksIn[:]); math.Abs(total-1) > 1e-12 {
		t.Errorf("a fleet sinks with chance %v", total)
	}
}

func TestEveryBetReturnsALittleLessThanItsStake(t *testing.T) {
	for _, on := range Results() {
		got := exactShare(on) * float64(StandardOdds().Pays(on, credit.One)) / float64(credit.One)
		if got < 0.93 || got >= 0.94 {
			t.Errorf("a bet on %s returns %v", on, got)
		}
	}
}

func TestTheLargestBetIsPaidToTheCent(t *testing.T) {
	for on, want := range map[Result]string{First: "4600000000000.00", Second: "4600000000000.00", Draw: "1580000000000.00"} {
		if got := StandardOdds().Pays(on, credit.Max).String(); got != want {
			t.Errorf("%s pays %s, want %s", on, got, want)
		}
	}
}

func TestSeededBattlesFollowTheExactDistribution(t *testing.T) {
	battles := 1_000_000
	if testing.Short() || underRaceDetector() {
		battles = 20_000
	}
	lengths, results := fightMany(t, battles)
	within := func(what string, count, chance float64) {
		want := chance * float64(battles)
		if standardError := math.Sqrt(want * (1 - chance)); math.Abs(count-want) > 4*standardError {
			t.Errorf("%s: %v of %d battles, want %.1f ± %.1f", what, count, battles, want, 4*standardError)
		}
	}
	for _, result := range Results() {
		within(string(result), results[result], exactShare(result))
	}
	// Earlier endings are too rare to judge one by one.
	within("up to round 6", sum(lengths[:7]), 1-outlasts(6))
	for round := 7; round <= lastRound; round++ {
		within(fmt.Sprint("round ", round), lengths[round], outlasts(round-1)-outlasts(round))
	}
}

// fightMany uses every core. Each battle has its own stream, so the counts do not depend on how many there are.
func fightMany(t *testing.T, battles int) (lengths [lastRound + 1]float64, results map[Result]float64) {
	t.Helper()
	results = map[Result]float64{}
	seed, workers := gametest.Seed(t), runtime.GOMAXPROCS(0)
	var counting sync.Mutex
	var done sync.WaitGroup
	for worker := range workers {
		done.Go(func() {
			for i := worker; i < battles; i += workers {
				a := fight(seed.Stream("battle", int64(i)))
				counting.Lock()
				lengths[a.Round]++
				results[a.Result()]++
				counting.Unlock()
			}
		})
	}
	done.Wait()
	return lengths, results
}

func fight(source fair.Source) Automaton {
	for a := NewAutomaton(); ; {
		next, _, err := a.Fire(source)
		if err != nil {
			return a
		}
		a = next
	}
}

func exactShare(result Result) float64 {
	if result == Draw {
		return Exact().Draws
	}
	return (1 - Exact().Draws) / 2
}

// outlasts is the chance that both fleets are afloat after a round.
func outlasts(round int) float64 {
	f := Exact()
	afloat := sum(f.SinksIn[round+1:])
	return afloat * afloat
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

func underRaceDetector() bool {
	build, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
