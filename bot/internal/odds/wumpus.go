package odds

import (
	"context"
	"fmt"

	"arbalest/bot/internal/record"
	"arbalest/games/wumpus"
)

// EndingLabel is an ending in words.
func EndingLabel(ending wumpus.Ending) string { return endingLabels[ending] }

var endingLabels = map[wumpus.Ending]string{
	wumpus.Won:              "Killed the Wumpus",
	wumpus.WalkedIntoWumpus: "Walked into the Wumpus",
	wumpus.WumpusCameIn:     "The woken Wumpus came in",
	wumpus.FellInPit:        "Fell in a pit",
	wumpus.DroppedOnWumpus:  "Dropped on the Wumpus by bats",
	wumpus.DroppedInPit:     "Dropped in a pit by bats",
	wumpus.OutOfArrows:      "Ran out of arrows",
	wumpus.ShotSelf:         "Hit by their own arrow",
}

// Wumpus sends a careful hunter into caves. There is no exact figure, since it depends on the player.
func (r Run) Wumpus(ctx context.Context, wakePercent int) (Report, error) {
	var moves mean
	counts := map[wumpus.Ending]int64{}
	err := r.each(ctx, func(game int64) error {
		hunt := record.NewHunt(r.origin(game), record.HuntSettings{WakePercent: wakePercent})
		if err := playCarefully(hunt); err != nil {
			return err
		}
		moves.add(float64(len(hunt.Steps)))
		counts[hunt.Now().Ending]++
		return nil
	})
	if err != nil {
		return Report{}, err
	}
	var figures []Figure
	for _, ending := range wumpus.Endings() {
		figures = append(figures, Figure{Key: "endings." + string(ending), Label: EndingLabel(ending), Simulated: share(counts[ending], r.Games)})
	}
	figures = append(figures, Figure{Key: "mean_moves", Label: "Mean moves", Unit: Mean, Simulated: moves.estimate()})
	return r.report(fmt.Sprintf("Hunt the Wumpus with a careful player, at a wake chance of %d%%", wakePercent), figures), nil
}

// playCarefully stands between the hunt and the hunter, who is never handed the cave.
func playCarefully(hunt *record.Hunt) error {
	player := newHunter(hunt.Settings.WakePercent)
	for now := hunt.Now(); !now.Over(); {
		move := player.choose(now.Hunter, now.Arrows, now.Warnings())
		if err := hunt.Play(move); err != nil {
			return err
		}
		if now = hunt.Now(); !now.Over() {
			player.survived(move, hunt.Steps[len(hunt.Steps)-1].Outcome)
		}
	}
	return nil
}
