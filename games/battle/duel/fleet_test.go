package duel_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"arbalest/games/battle/duel"
)

func TestTheExampleIsALegalFleet(t *testing.T) {
	want := drawn(`
		#.###....#
		#.........
		#......#..
		#...#..#..
		.......#..
		..##......
		.........#
		#.........
		#....##...
		.........#`)
	if got := example(); got.Cells() != want || got.String() != duel.ExampleFleet {
		t.Errorf("got %v", got)
	}
}

func TestAFleetIsReadAsPeopleTypeIt(t *testing.T) {
	for _, text := range []string{
		"j10, j7, e4, j1, g9-f9, a9-a8, d6-c6, h5-h3, e1-c1, a4-a1",
		"а1–а4; в1—д1; з3 − з5; в6--г6; а8-а9; е9-ж9; к1; д4; к7; к10",
		"a 1 - a 4\n1c-1e\nh3-h5 c6-d6 a8-a9 f9-g9 j1-j1 e 4 7j j10",
	} {
		if got, err := duel.ParseFleet(text); got != example() || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestARefusedFleetSaysWhatWasWrong(t *testing.T) {
	for name, c := range map[string]struct {
		from, to string
		want     error
		part     string
	}{
		"bent":         {"C6-D6", "C6-D7", &duel.BentError{Ship: ship("C6", "D7")}, "C6-D7"},
		"bent back":    {"C6-D6", "C7-D6", &duel.BentError{Ship: ship("D6", "C7")}, "D6-C7"},
		"round a side": {"C6-D6", "J5-A6", &duel.BentError{Ship: ship("J5", "A6")}, "J5-A6"},
		"too long":     {"A1-A4", "A1-A5", &duel.LengthError{Ship: ship("A1", "A5")}, "5 decks"},
		"off the grid": {"A8-A9", "A10-A11", &duel.CellError{Text: "A11", Fault: duel.NoSuchRow}, "A11"},
		"off the side": {"F9-G9", "K9-J9", &duel.CellError{Text: "K9", Fault: duel.NoSuchColumn}, "K9"},
		"no end":       {"C6-D6", "C6-,", &duel.CellError{Text: "-", Fault: duel.Unreadable}, "-"},
		"side by side": {"E4", "B2", &duel.TouchError{First: ship("A1", "A4"), Second: ship("B2", "B2")}, "A1-A4 and B2"},
		"at a corner":  {"E4", "E5", &duel.TouchError{First: ship("C6", "D6"), Second: ship("E5", "E5")}, "C6-D6 and E5"},
		"overlapping":  {"E4", "H4", &duel.TouchError{First: ship("H3", "H5"), Second: ship("H4", "H4")}, "H3-H5 and H4"},
		"one too few":  {"E4", "", &duel.CensusError{Got: duel.Census{1: 3, 2: 3, 3: 2, 4: 1}}, "[3 3 2 1]"},
		"one too many": {"E4", "E4 C10", &duel.CensusError{Got: duel.Census{1: 5, 2: 3, 3: 2, 4: 1}}, "[5 3 2 1]"},
		"wrong length": {"E4", "E4-F4", &duel.CensusError{Got: duel.Census{1: 3, 2: 4, 3: 2, 4: 1}}, "[3 4 2 1]"},
		"nothing":      {duel.ExampleFleet, "", &duel.CensusError{}, "[4 3 2 1]"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := duel.ParseFleet(strings.Replace(duel.ExampleFleet, c.from, c.to, 1))
			wantRefusal(t, err, c.want, c.part)
		})
	}
}

func TestAFleetBuiltInCodeIsCheckedToo(t *testing.T) {
	fleet := example()
	fleet[9] = duel.Ship{Bow: 100, Stern: 100}
	wantRefusal(t, fleet.Check(), &duel.CellError{Text: "A11", Fault: duel.NoSuchRow}, "A11")
	fleet[0] = ship("A4", "A1")
	wantRefusal(t, fleet.Check(), &duel.BentError{Ship: fleet[0]}, "A4-A1")
}

func TestALogHoldsFleetsAndMovesAsText(t *testing.T) {
	type entry struct {
		Fleet duel.Fleet `json:"fleet"`
		duel.Move
	}
	logged := entry{example(), duel.Move{Side: duel.Second, Fire: cells("j10 b7")}}
	text := must(json.Marshal(logged))
	if want := `{"fleet":"` + duel.ExampleFleet + `","side":1,"fire":"B7 J10"}`; string(text) != want {
		t.Errorf("got %s", text)
	}
	var read entry
	if err := json.Unmarshal(text, &read); read != logged || err != nil {
		t.Errorf("read back %v, %v", read, err)
	}
	if _, ok := errors.AsType[*duel.CensusError](json.Unmarshal([]byte(`{"fleet":"A1"}`), &read)); !ok {
		t.Error("a fleet of one ship was read")
	}
}

func FuzzAParsedFleetIsLegalAndReadsBack(f *testing.F) {
	for _, text := range []string{duel.ExampleFleet, "a1-b2", "a1-", "-", "к10–к7 1a"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		fleet, err := duel.ParseFleet(text)
		if err != nil {
			return
		}
		if again, err := duel.ParseFleet(fleet.String()); again != fleet || fleet.Cells().Len() != 20 {
			t.Errorf("%v was read back as %v, %v", fleet, again, err)
		}
	})
}
