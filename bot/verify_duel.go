package bot

import (
	"cmp"
	"fmt"
	"strings"

	"arbalest/bot/internal/record"
	"arbalest/games/battle/duel"
)

var retoldSides = [...]string{"First", "Second"}

func (r *retelling) duel(d *record.Duel) {
	r.say("Duel %q, under %s rules\n", d.ID, d.Settings.Mode)
	if level := d.Settings.Level; level != "" {
		r.say("The second side is the computer at level %s. Its fleet and every shot of it follow from the seed.\n", level)
	}
	for side, fleet := range d.Fleets {
		if fleet == nil {
			r.say("%s fleet: never placed\n", retoldSides[side])
		} else {
			r.say("%s fleet: %v\n", retoldSides[side], fleet)
		}
	}
	r.say("\n")
	for i, turn := range d.Turns {
		for side, volley := range turn.Outcome {
			if !volley.Shots().Empty() {
				r.say("Turn %d: %s fires at %v. %s\n", i+1, retoldSides[side], volley.Shots(), retellVolley(volley))
			}
		}
	}
	for side, forfeited := range d.Forfeited {
		if forfeited {
			r.say("%s surrenders or runs out of time.\n", retoldSides[side])
		}
	}
	r.verdict(d.Origin, retoldResults[d.Result()])
}

func retellVolley(v duel.Volley) string {
	told := []string{"Hits: " + cmp.Or(v.Hits.String(), "none") + "."}
	for _, ship := range v.Sunk {
		told = append(told, fmt.Sprintf("%v sinks.", ship))
	}
	return strings.Join(told, " ")
}
