package wumpus_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arbalest/games/fair"
	"arbalest/games/internal/gametest"
	"arbalest/games/wumpus"
)

func TestEachPlaceIsDrawnFromTheRoomsStillFree(t *testing.T) {
	got := wumpus.Start(gametest.Script(t, rolls{
		{Below: 20, Gives: 0},
		{Below: 19, Gives: 0},
		{Below: 18, Gives: 2},
		{Below: 17, Gives: 16},
		{Below: 16, Gives: 4},
		{Below: 15, Gives: 9},
	}...), wumpus.DefaultWakePercent)
	if want := cornered(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAHuntStartsInSixDifferentRooms(t *testing.T) {
	gametest.Check(t, func(t *rapid.T, source fair.Source) {
		h := wumpus.Start(source, wumpus.DefaultWakePercent)
		places := slices.Concat(rooms{h.Hunter, h.Cave.Wumpus}, h.Cave.Pits[:], h.Cave.Bats[:])
		slices.Sort(places)
		if len(slices.Compact(places)) != 6 || !places[0].Valid() || !places[5].Valid() || h.Arrows != 5 || h.Over() {
			t.Fatalf("got %+v", h)
		}
	})
}

func TestARefusedMoveCostsNothing(t *testing.T) {
	won := cornered()
	won.Ending = wumpus.Won
	for name, c := range map[string]struct {
		hunt hunt
		move wumpus.Move
		want error
	}{
		"a far room":           {cornered(), walk(3), wumpus.ErrNoTunnel},
		"your own room":        {cornered(), walk(1), wumpus.ErrNoTunnel},
		"no such room":         {cornered(), walk(21), wumpus.ErrNoTunnel},
		"an empty move":        {cornered(), wumpus.Move{}, wumpus.ErrNoTunnel},
		"six rooms":            {cornered(), shoot(2, 3, 4, 5, 6, 7), wumpus.ErrPathLength},
		"a walk after the end": {won, walk(2), wumpus.ErrOver},
		"a shot after the end": {won, shoot(2), wumpus.ErrOver},
	} {
		if got, _, err := c.hunt.Play(c.move, gametest.Script(t)); got != c.hunt || !errors.Is(err, c.want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	got, _, err := cornered().Play(shoot(2, 21), gametest.Script(t))
	if _, ok := errors.AsType[*wumpus.RoomError](err); !ok || got != cornered() {
		t.Errorf("a shot at room 21: got %+v, %v", got, err)
	}
}

var anyPath = rapid.SliceOfN(rapid.Map(rapid.IntRange(1, wumpus.Rooms), func(n int) wumpus.Room { return wumpus.Room(n) }), 1, wumpus.MaxPath)

func TestAnyPlayKeepsTheCaveConsistent(t *testing.T) {
	gametest.Check(t, func(t *rapid.T, source fair.Source) {
		h := wumpus.Start(source, rapid.IntRange(0, 100).Draw(t, "wake"))
		for !h.Over() {
			tunnels := h.Hunter.Tunnels()
			move := walk(rapid.SampledFrom(tunnels[:]).Draw(t, "tunnel"))
			if rapid.Bool().Draw(t, "shoots") {
				move = shoot(anyPath.Draw(t, "path")...)
			}
			after, outcome, err := h.Play(move, source)
			if err != nil || !follows(h, after, move, outcome) {
				t.Fatalf("%+v from %+v gave %+v, %+v, %v", move, h, after, outcome, err)
			}
			if !after.Over() && !canGoOn(after) {
				t.Fatalf("the hunt goes on at %+v", after)
			}
			h = after
		}
	})
}

func follows(before, after hunt, move wumpus.Move, outcome wumpus.Outcome) bool {
	if move.Shoot == nil {
		return after.Cave == before.Cave && after.Arrows == before.Arrows && after.Hunter.Valid()
	}
	at := before.Hunter
	for _, next := range outcome.Flight {
		if !at.Leads(next) {
			return false
		}
		at = next
	}
	return after.Hunter == before.Hunter && after.Arrows == before.Arrows-1 &&
		after.Cave.Pits == before.Cave.Pits && after.Cave.Bats == before.Cave.Bats &&
		(after.Cave.Wumpus == before.Cave.Wumpus || before.Cave.Wumpus.Leads(after.Cave.Wumpus)) &&
		(after.Ending == wumpus.Won) == (at == before.Cave.Wumpus)
}

func canGoOn(h hunt) bool {
	hazards := slices.Concat(rooms{h.Cave.Wumpus}, h.Cave.Pits[:], h.Cave.Bats[:])
	return h.Arrows > 0 && !slices.Contains(hazards, h.Hunter)
}
