package bot

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"arbalest/bot/internal/captain"
	"arbalest/bot/internal/config"
	"arbalest/games/battle/duel"
)

func TestOddsDuelDefaultsToHardClassicAndEven(t *testing.T) {
	wantOfflineOutput(t, "odds duel --games 1", "the hard computer against even fleets under classic rules", "Mean shots", "too few games")
}

func TestOddsDuelTakesEveryLevelAndBothRules(t *testing.T) {
	for _, level := range captain.Levels() {
		for _, mode := range duel.Modes() {
			line := "odds duel --games 1 --fleets rim --level " + string(level) + " --rules " + string(mode)
			wantOfflineOutput(t, line, "the "+string(level)+" computer against rim fleets under "+string(mode))
		}
	}
}

func TestOddsDuelRefusesUnknownChoices(t *testing.T) {
	for _, flag := range []string{"--level", "--rules", "--fleets"} {
		var command oddsDuelCommand
		if _, err := kong.Must(&command).Parse([]string{flag, "odd"}); err == nil || !strings.Contains(err.Error(), flag+" must be one of") {
			t.Errorf("%s: got %v", flag, err)
		}
	}
	wantOfflineUsageError(t, "odds duel --games 0", "at least one")
}

func TestOddsDuelPrintsMeanShotsAtTheTopOfItsJSON(t *testing.T) {
	var got struct {
		Games     int64
		MeanShots float64 `json:"mean_shots"`
		Interval  struct {
			MeanShots [2]float64 `json:"mean_shots"`
		}
	}
	text, err := runOffline(t.Context(), t, config.Default(), strings.Fields("odds duel --level easy --fleets rim --json --seed "+workedSeed)...)
	if err := errors.Join(err, json.Unmarshal([]byte(text), &got)); err != nil {
		t.Fatal(err)
	}
	if interval := got.Interval.MeanShots; got.Games != defaultDuels || got.MeanShots <= interval[0] || got.MeanShots >= interval[1] {
		t.Errorf("got %s", text)
	}
}

func TestOddsDuelStopsWithNoResultWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got, err := runOffline(ctx, t, config.Default(), "odds", "duel"); got != "" || !errors.Is(err, context.Canceled) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheProgressBarRedrawsWhenItChangesAndLeavesABlankLine(t *testing.T) {
	var terminal strings.Builder
	bar := progressBar{out: &terminal, games: 1000}
	for _, played := range []int64{0, 1, 500, 999} {
		bar.show(played)
	}
	bar.erase()
	want := []string{
		"",
		"[                                        ]  0% of 1000 games",
		"[####################                    ] 50% of 1000 games",
		"[####################################### ] 99% of 1000 games",
		"                                                            ",
		"",
	}
	if got := strings.Split(terminal.String(), "\r"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
