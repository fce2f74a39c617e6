package bot

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"arbalest/bot/internal/host"
)

func TestAFloodAllowsBoundedGarbageAndNeverLessThanUsual(t *testing.T) {
	t.Parallel()
	for liveMiB, want := range map[uint64]int{0: 800, 16: 800, 32: 400, 64: 200, 128: 100, 1000: 100} {
		if got := floodGCPercent(liveMiB << 20); got != want {
			t.Errorf("with %d MiB live, GOGC is %d, want %d", liveMiB, got, want)
		}
	}
}

func TestTheRuntimeIsTunedOnlyDuringAFloodAndAMinuteAfter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var tuned atomic.Bool
		notify := duringFloods(func() { tuned.Store(true) }, func() { tuned.Store(false) })
		for _, step := range []struct {
			perSecond int
			lasts     time.Duration
			want      bool
		}{
			{floodRate / 2, 10 * time.Second, false},
			{2 * floodRate, 3 * time.Second, true},
			{1, tunedFor / 2, true},
			{1, tunedFor, false},
		} {
			for end := time.Now().Add(step.lasts); time.Now().Before(end); time.Sleep(time.Second / time.Duration(step.perSecond)) {
				notify(host.Notice{})
			}
			if tuned.Load() != step.want {
				t.Errorf("after %d actions a second for %s, tuned is %v", step.perSecond, step.lasts, tuned.Load())
			}
		}
	})
}
