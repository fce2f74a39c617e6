package bot

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"arbalest/bot/internal/host"
)

const (
	// floodRate is how many actions a second count as a flood of play.
	floodRate = 500
	// floodGarbage is how many bytes of garbage may gather during a flood. The bot's heap
	// is so small that the collector would otherwise run about ten times a second.
	floodGarbage = 128 << 20
	// floodExtraProcs is added to GOMAXPROCS during a flood. SQLite's writer keeps one of Go's processors while
	// it waits in C, and must queue for another after each commit, which leaves a small machine partly idle.
	floodExtraProcs = 2
	// tunedFor is how long after a flood these settings last.
	tunedFor = time.Minute

	defaultGCPercent, highestGCPercent = 100, 800
)

// tuneRuntimeInFloods spends memory and threads to save time, but only while play is so heavy that the time matters.
// It leaves alone whatever the operator has tuned.
func tuneRuntimeInFloods(listen func(func(host.Notice))) {
	tunesGC, tunesProcs := os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "", os.Getenv("GOMAXPROCS") == ""
	var procsAdded atomic.Bool
	tune := func() {
		if tunesGC {
			debug.SetGCPercent(floodGCPercent(liveHeap()))
		}
		if tunesProcs && procsAdded.CompareAndSwap(false, true) {
			runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + floodExtraProcs)
		}
	}
	restore := func() {
		if tunesGC {
			debug.SetGCPercent(defaultGCPercent)
		}
		if tunesProcs {
			runtime.SetDefaultGOMAXPROCS()
			procsAdded.Store(false)
		}
	}
	listen(duringFloods(tune, restore))
}

// duringFloods is a listener that calls tune once a second during a flood, and restore when the flood has been over for tunedFor.
func duringFloods(tune, restore func()) func(host.Notice) {
	ordinaryPlay, oncePerSecond := rate.NewLimiter(floodRate, floodRate), rate.Sometimes{Interval: time.Second}
	afterwards := time.AfterFunc(tunedFor, restore)
	afterwards.Stop()
	return func(host.Notice) {
		if ordinaryPlay.Allow() {
			return
		}
		oncePerSecond.Do(func() {
			tune()
			afterwards.Reset(tunedFor)
		})
	}
}

func floodGCPercent(liveBytes uint64) int {
	return int(min(max(100*floodGarbage/max(liveBytes, 1), defaultGCPercent), highestGCPercent))
}

func liveHeap() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
