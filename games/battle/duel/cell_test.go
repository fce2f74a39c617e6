package duel_test

import (
	"errors"
	"strings"
	"testing"

	"arbalest/games/battle/duel"
)

func TestACellIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]string{
		"a1": "A1", "A 1": "A1", "1a": "A1", " 10 j ": "J10", "к10": "J10", "b\u00a007": "B7", "10К": "J10",
	} {
		if got, err := duel.ParseCell(text); got.String() != want || err != nil {
			t.Errorf("%q: got %v, %v, want %s", text, got, err, want)
		}
	}
}

func TestEachAlphabetKeepsItsOwnOrderWhereLettersLookAlike(t *testing.T) {
	for _, alphabet := range []string{"abcdefghij", "ABCDEFGHIJ", "абвгдежзик", "АБВГДЕЖЗИК"} {
		for column, letter := range []rune(alphabet) {
			if got := cell(string(letter) + "3"); got != duel.At(column, 2) {
				t.Errorf("%c3 is %v", letter, got)
			}
		}
	}
}

func TestARefusedCellSaysWhatWasWrong(t *testing.T) {
	for fault, texts := range map[duel.CellFault][]string{
		duel.NoSuchRow:    {"A0", "A11", "0a", "A257", "A99999999999999999999"},
		duel.NoSuchColumn: {"Й3", "K1", "л 5"},
		duel.Unreadable:   {"", "A", "7", "AA1", "1A1", "A-1", "?1", "A1B2", "fire"},
	} {
		for _, text := range texts {
			_, err := duel.ParseCell(text)
			wantRefusal(t, err, &duel.CellError{Text: text, Fault: fault}, text)
		}
	}
}

func TestAListIsReadAsPeopleTypeIt(t *testing.T) {
	for _, text := range []string{
		"A1 B2 J10", "j10,a1,b2", "a1; b2;к10;", "a 1 b 2 j 10", "1a 2b 10j", "1 a, b 2\n10 j", "a1b2j10", "a\u00a01\u00a0b2\tj10",
	} {
		if got, err := duel.ParseCells(text); got.String() != "A1 B2 J10" || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestARefusedListNamesThePartAtFault(t *testing.T) {
	for text, want := range map[string]*duel.CellError{
		"a1 A11 b2": {Text: "A11", Fault: duel.NoSuchRow},
		"a1, Й 3":   {Text: "Й 3", Fault: duel.NoSuchColumn},
		"a, 1":      {Text: "a", Fault: duel.Unreadable},
		"a1 7":      {Text: "7", Fault: duel.Unreadable},
		"a1-a4":     {Text: "-a4", Fault: duel.Unreadable},
	} {
		_, err := duel.ParseCells(text)
		wantRefusal(t, err, want, want.Text)
	}
}

func TestACellMayBeNamedOnlyOnceInAnySpelling(t *testing.T) {
	_, err := duel.ParseCells("j10 a1 10к")
	wantRefusal(t, err, &duel.RepeatError{Cell: cell("J10")}, "J10")
}

func FuzzAListIsReadBackOrRefusedByName(f *testing.F) {
	for _, text := range []string{"a1", "A 1;1b,к10", "A0", "Й3", "a1 a1", "1a1", "\xff1", "ǆ1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := duel.ParseCells(text)
		if refusal, ok := errors.AsType[*duel.CellError](err); ok && strings.Contains(text, refusal.Text) {
			return
		}
		if _, ok := errors.AsType[*duel.RepeatError](err); ok {
			return
		}
		if err != nil || cells(got.String()) != got {
			t.Errorf("got %v, %v", got, err)
		}
	})
}
