package duel_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"arbalest/games/battle/duel"
)

var signs = map[duel.Mark]string{duel.Unknown: ".", duel.Miss: "o", duel.Hit: "x", duel.Sunk: "#", duel.Marked: "~"}

// wantSea compares a sea with a drawing of its top rows. The others must be unknown.
func wantSea(t *testing.T, sea duel.Sea, drawing string) {
	t.Helper()
	want := strings.Fields(drawing)
	for len(want) < duel.Size {
		want = append(want, "..........")
	}
	got := make([]string, duel.Size)
	for cell := range duel.Cell(duel.Size * duel.Size) {
		got[cell.Row()] += signs[sea.At(cell)]
	}
	if got, want := strings.Join(got, "\n"), strings.Join(want, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// drawn is the cells shown as #.
func drawn(drawing string) (set duel.Set) {
	for row, line := range strings.Fields(drawing) {
		for column, sign := range line {
			if sign == '#' {
				set = set.With(duel.At(column, row))
			}
		}
	}
	return set
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func cell(name string) duel.Cell { return must(duel.ParseCell(name)) }

func cells(list string) duel.Set { return must(duel.ParseCells(list)) }

func ship(bow, stern string) duel.Ship { return duel.Ship{Bow: cell(bow), Stern: cell(stern)} }

func example() duel.Fleet { return must(duel.ParseFleet(duel.ExampleFleet)) }

// wantRefusal compares an error's type and fields, and looks for a part of its message.
func wantRefusal(t *testing.T, got, want error, part string) {
	t.Helper()
	if inner := errors.Unwrap(got); inner != nil {
		got = inner
	}
	if !reflect.DeepEqual(got, want) || !strings.Contains(got.Error(), part) {
		t.Errorf("got %#v (%[1]v), want %#v with %q", got, want, part)
	}
}
