//go:build linux && !race

// The detector would watch only the benchmark, not the programs that it builds.

package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arbalest/bot/internal/bench/standin"
)

func small(rows ...string) options {
	return options{Rows: rows, Bots: []string{"sqlite", "ceiling"}, Rounds: 1, For: 20 * time.Millisecond, InFlight: 8, Shrink: 100}
}

func TestEveryRowIsMeasured(t *testing.T) {
	t.Parallel()
	var (
		out   strings.Builder
		names []string
	)
	for _, row := range rows {
		names = append(names, row.name)
	}
	if err := run(t.Context(), small(names...), &out); err != nil {
		t.Fatal(err)
	}
	const targetsWithoutDiscordJS = 8
	if judged := strings.Count(out.String(), ": met") + strings.Count(out.String(), ": **missed**"); judged != targetsWithoutDiscordJS {
		t.Errorf("%d targets were judged:\n%s", judged, &out)
	}
}

func TestOnlyStoredSpinsCount(t *testing.T) {
	t.Parallel()
	l, err := openLab(t.Context(), small(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer l.close()
	entries, err := l.enter(t.Context(), ours, entry{crowd: l.crowd(1, 100)}, pastSpins)
	if err != nil {
		t.Fatal(err)
	}
	c, err := l.start(t.Context(), entries[0])
	if err != nil {
		t.Fatal(err)
	}
	// One member soon reaches the limit on actions.
	var tally standin.Tally
	for tally.Refused == 0 {
		if tally, err = c.play(standin.Load{Spins: 200, InFlight: 8}); err != nil {
			t.Fatal(err)
		}
	}
	c.spins++
	if err := c.finish(t.Context()); err == nil || !strings.HasSuffix(err.Error(), fmt.Sprint("but holds ", c.spins-1)) {
		t.Errorf("with one spin too many among %d counted: %v", c.spins, err)
	}
}
