package bot

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"arbalest/bot/internal/odds"
	"arbalest/bot/internal/record"
	"arbalest/games/battle"
	"arbalest/games/wumpus"
)

type verifyGameCommand struct {
	File string `arg:"" help:"The record attached to the game's last message."`
}

func (c *verifyGameCommand) Run(_ context.Context, env *environment) error {
	file, err := os.Open(c.File)
	if err != nil {
		return fmt.Errorf("%w; give the path of the record attached to the game's last message", err)
	}
	defer file.Close()
	match, err := record.Verify(file)
	if err != nil {
		return fmt.Errorf("%s does not verify: %w", c.File, err)
	}
	var story retelling
	switch match := match.(type) {
	case *record.Hunt:
		story.hunt(match)
	case *record.Battle:
		story.battle(match)
	case *record.Duel:
		story.duel(match)
	}
	_, err = io.WriteString(env.stdout, story.String())
	return err
}

// retelling is a verified game in words, secrets included.
type retelling struct{ strings.Builder }

func (r *retelling) say(format string, args ...any) { fmt.Fprintf(r, format, args...) }

func (r *retelling) hunt(h *record.Hunt) {
	cave := h.Start.Cave
	r.say("Hunt %q, with a wake chance of %d%%\n", h.ID, h.Settings.WakePercent)
	r.say("The hunter starts in room %d and the Wumpus in %d. Pits are in %d and %d, bats in %d and %d.\n\n",
		h.Start.Hunter, cave.Wumpus, cave.Pits[0], cave.Pits[1], cave.Bats[0], cave.Bats[1])
	for i, step := range h.Steps {
		r.say("Move %d: ", i+1)
		if len(step.Move.Shoot) > 0 {
			r.shot(h.At(i), step)
		} else {
			r.walk(step)
		}
		r.say("\n")
	}
	r.verdict(h.Origin, cmp.Or(odds.EndingLabel(h.Now().Ending), "None; the hunt was given up or left idle"))
}

func (r *retelling) walk(step record.Step) {
	r.say("walks to %d.", step.Move.Walk)
	for _, room := range step.Outcome.Drops {
		r.say(" Bats drop the hunter in %d.", room)
	}
}

func (r *retelling) shot(before wumpus.Hunt, step record.Step) {
	r.say("shoots at %v.", step.Move.Shoot)
	if step.Outcome.Astray {
		r.say(" The arrow strays through %v.", step.Outcome.Flight)
	}
	switch after := step.After; {
	case after.Ending == wumpus.Won || after.Ending == wumpus.ShotSelf:
		r.say(" It strikes in %d.", step.Outcome.Flight[len(step.Outcome.Flight)-1])
	case after.Cave.Wumpus != before.Cave.Wumpus:
		r.say(" A miss; the Wumpus moves to %d.", after.Cave.Wumpus)
	default:
		r.say(" A miss; the Wumpus stays.")
	}
}

func (r *retelling) battle(b *record.Battle) {
	r.say("Battle %q, paying %v on a side and %v on the draw\n\n", b.ID, b.Settings.Odds.Side, b.Settings.Odds.Draw)
	for i, round := range b.Rounds {
		r.say("Round %d\n", i+1)
		for side, name := range [...]string{"First", "Second"} {
			fleet := round.After.Fleets[side]
			r.say("  %s fleet: %s. Decks left: %d.\n", name, retellHits(round.Hits[side]), fleet.Tally().Decks)
		}
	}
	r.verdict(b.Origin, retoldResults[b.Now().Result()])
}

var retoldResults = map[battle.Result]string{
	battle.First:  "The first fleet wins",
	battle.Second: "The second fleet wins",
	battle.Draw:   "A draw",
	"":            "None; the battle was called off",
}

func retellHits(hits []battle.Hit) string {
	words := make([]string, len(hits))
	for i, hit := range hits {
		fate := "hit"
		if hit.Left == 0 {
			fate = "sunk"
		}
		words[i] = fmt.Sprintf("%d-decker %s", hit.Decks, fate)
	}
	return cmp.Or(strings.Join(words, ", "), "not hit")
}

// A record can only agree with itself: what ties it to the real game is the hash shown in the chat.
func (r *retelling) verdict(origin record.Origin, ending string) {
	r.say("Ending: %s.\n\nVerified: the replay matches the record.\nSeed hash: %s\n", ending, origin.Seed.Hash())
	r.say("The game was fair if its first message showed this hash, and the chat tells the same story.\n")
}
