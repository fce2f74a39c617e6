package fair_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"arbalest/games/fair"
)

const countingSeed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"

func parse(t *testing.T, text string) fair.Seed {
	t.Helper()
	seed, err := fair.ParseSeed(text)
	if err != nil {
		t.Fatal(err)
	}
	return seed
}

func TestTheHashIsOfTheSeedsBytes(t *testing.T) {
	const want = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
	if got := parse(t, countingSeed).Hash(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestASeedSurvivesStorageAndRevealing(t *testing.T) {
	seed := parse(t, strings.ToUpper(countingSeed))
	stored, err := fair.NewSeed(bytes.NewReader(seed.Bytes()))
	if err != nil || stored != seed || stored.Reveal() != countingSeed {
		t.Errorf("got %s, %v", stored.Reveal(), err)
	}
}

func TestTheZeroSeedIsAllZeros(t *testing.T) {
	if got := (fair.Seed{}).Reveal(); got != strings.Repeat("00", fair.SeedSize) {
		t.Errorf("got %s", got)
	}
}

func TestASeedIsExactlyThirtyTwoBytes(t *testing.T) {
	for _, text := range []string{"", countingSeed[2:], countingSeed + "00", "g" + countingSeed[1:]} {
		if _, err := fair.ParseSeed(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
	if _, err := fair.NewSeed(bytes.NewReader(make([]byte, fair.SeedSize-1))); err == nil {
		t.Error("31 bytes of entropy were accepted")
	}
}

func TestASeedNeverPrints(t *testing.T) {
	seed := parse(t, strings.Repeat("41", fair.SeedSize))
	var out bytes.Buffer
	for _, value := range []any{seed, &seed, struct{ Shown fair.Seed }{seed}, struct{ hidden fair.Seed }{seed}, seed.Stream("", 0)} {
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%x", "%d", "%p"} {
			fmt.Fprintf(&out, verb, value)
		}
		slog.New(slog.NewTextHandler(&out, nil)).Info("", "value", value)
		slog.New(slog.NewJSONHandler(&out, nil)).Info("", "value", value)
	}
	for _, spelling := range []string{"AAAAAAAA", "4141414141414141", "65 65", "65,65", "0x41, 0x41", "QUFBQUFB"} {
		if strings.Contains(out.String(), spelling) {
			t.Errorf("the seed was printed as %s", spelling)
		}
	}
	if !strings.Contains(fmt.Sprint(seed), seed.Hash()) {
		t.Errorf("got %v, want the hash", seed)
	}
}
