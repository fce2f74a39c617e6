package odds

import (
	"cmp"
	"slices"

	"arbalest/games/wumpus"
)

const (
	// certain is a chance of one, give or take rounding.
	certain = 1 - 1e-9
	// batRisk is about how often bats drop a hunter in a pit or on the Wumpus.
	batRisk = 3.0 / (wumpus.Rooms - 2)
)

// hunter is a careful player. It walks while some safe room has news, shoots
// when sure or cornered, and gambles on a step only when the Wumpus is out of
// range or one arrow is left.
type hunter struct {
	wakeChance float64
	pits, bats pairs
	lair       lair
	sniffed    roomSet // stood in since the Wumpus last could have moved
}

func newHunter(wakePercent int) *hunter {
	return &hunter{wakeChance: float64(wakePercent) / 100, pits: allPairs(), bats: allPairs(), lair: anyLair()}
}

func (h *hunter) choose(room wumpus.Room, arrows int, warnings wumpus.Warnings) wumpus.Move {
	h.sense(room, warnings)
	path, kill := h.bestShot(wumpus.Path{room})
	if kill < certain {
		step, risk := h.bestStep(room)
		if risk == 0 || kill == 0 || arrows == 1 && risk < 1-kill {
			return wumpus.Move{Walk: step}
		}
	}
	return wumpus.Move{Shoot: path}
}

func (h *hunter) sense(room wumpus.Room, warnings wumpus.Warnings) {
	h.entered(room, false)
	h.pits.learn(around(room), warnings.Draught)
	h.bats.learn(around(room), warnings.Noise)
	h.lair.learn(around(room), warnings.Stench)
	h.sniffed |= setOf(room)
}

func (h *hunter) entered(room wumpus.Room, bats bool) {
	h.pits.learn(setOf(room), false)
	h.lair.learn(setOf(room), false)
	h.bats.learn(setOf(room), bats)
}

// survived takes in what a move showed, given that the hunt goes on.
func (h *hunter) survived(move wumpus.Move, outcome wumpus.Outcome) {
	if len(move.Shoot) > 0 {
		h.lair.learn(setOf(outcome.Flight...), false)
		h.lair.wake(h.wakeChance)
		h.sniffed = 0
	}
	from := move.Walk
	for _, drop := range outcome.Drops {
		h.entered(from, true)
		from = drop
	}
}

// bestShot extends a trail, which starts at the hunter and never crosses
// itself, to the path that is likeliest to kill.
func (h *hunter) bestShot(trail wumpus.Path) (best wumpus.Path, kill float64) {
	if len(trail) > wumpus.MaxPath {
		for _, room := range trail {
			kill += h.lair[room]
		}
		return slices.Clone(trail[1:]), kill
	}
	for _, next := range trail[len(trail)-1].Tunnels() {
		if slices.Contains(trail, next) {
			continue
		}
		if path, chance := h.bestShot(append(trail, next)); chance > kill {
			best, kill = path, chance
		}
	}
	return best, kill
}

// bestStep heads through sniffed rooms for the least risky room beyond them, the nearest of equals.
func (h *hunter) bestStep(from wumpus.Room) (step wumpus.Room, risk float64) {
	var firstStep [wumpus.Rooms + 1]wumpus.Room
	seen := setOf(from)
	for queue := []wumpus.Room{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range queue[0].Tunnels() {
			if seen.has(next) {
				continue
			}
			seen |= setOf(next)
			firstStep[next] = cmp.Or(firstStep[queue[0]], next)
			if h.sniffed.has(next) {
				queue = append(queue, next)
			} else if r := h.risk(next); step == 0 || r < risk {
				step, risk = firstStep[next], r
			}
		}
	}
	return step, risk
}

func (h *hunter) risk(room wumpus.Room) float64 {
	return h.lair[room] + h.pits.chance(room) + batRisk*h.bats.chance(room)
}
