package wumpus_test

import (
	"slices"
	"testing"

	"arbalest/games/wumpus"
)

func TestEveryRoomHasThreeTunnelsThatLeadBack(t *testing.T) {
	for room := wumpus.Room(1); room.Valid(); room++ {
		tunnels := room.Tunnels()
		if tunnels[0] >= tunnels[1] || tunnels[1] >= tunnels[2] {
			t.Errorf("room %d has %v, want three rooms in rising order", room, tunnels)
		}
		for _, next := range tunnels {
			if !next.Valid() || next == room || !next.Leads(room) {
				t.Errorf("the tunnel from %d to %d does not lead back", room, next)
			}
		}
	}
}

// A graph is the dodecahedron if, seen from any corner, a corner at each
// distance has this many tunnels back and onwards: its intersection array.
func TestTheTunnelsFormADodecahedron(t *testing.T) {
	back, onwards := []int{0, 1, 1, 1, 2, 3}, []int{3, 2, 1, 1, 1, 0}
	for from := wumpus.Room(1); from.Valid(); from++ {
		distances := distancesFrom(from)
		if len(distances) != wumpus.Rooms {
			t.Fatalf("room %d reaches %d rooms", from, len(distances))
		}
		for room, distance := range distances {
			steps := map[int]int{}
			for _, next := range room.Tunnels() {
				steps[distances[next]-distance]++
			}
			if steps[-1] != back[distance] || steps[1] != onwards[distance] {
				t.Errorf("from room %d, room %d has %d tunnels back and %d onwards", from, room, steps[-1], steps[1])
			}
		}
	}
}

func distancesFrom(start wumpus.Room) map[wumpus.Room]int {
	distances := map[wumpus.Room]int{start: 0}
	for queue := []wumpus.Room{start}; len(queue) > 0; queue = slices.Delete(queue, 0, 1) {
		for _, next := range queue[0].Tunnels() {
			if _, seen := distances[next]; !seen {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

func TestHazardsAreSensedOnlyFromNextDoor(t *testing.T) {
	hunt := wumpus.Hunt{Cave: wumpus.Cave{Wumpus: 2, Pits: [2]wumpus.Room{5, 20}, Bats: [2]wumpus.Room{8, 14}}}
	for room, want := range map[wumpus.Room]wumpus.Warnings{
		1:  {Stench: true, Draught: true, Noise: true},
		3:  {Stench: true},
		19: {Draught: true},
		15: {Noise: true},
		11: {},
	} {
		hunt.Hunter = room
		if got := hunt.Warnings(); got != want || got.Any() != (room != 11) {
			t.Errorf("room %d: got %+v, want %+v", room, got, want)
		}
	}
}
