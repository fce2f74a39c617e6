package render

import (
	"fmt"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/view"
	"arbalest/games/credit"
)

// Match shows any match with its current controls.
func (r Renderer) Match(match view.Match) rest.Message {
	switch m := match.(type) {
	case view.Hunt:
		return r.Hunt(m)
	case view.Battle:
		return r.Battle(m)
	case view.Duel:
		return r.Duel(m)
	default:
		panic(fmt.Sprintf("render: no message for a %T", match))
	}
}

// prove adds the seed's hash, and at the end the seed and the record. The hash is on
// every turn because a press redraws the first message, which would otherwise lose it.
func (r Renderer) prove(c *card, g view.Game) {
	c.footer = r.Say("match.footer", "Match", string(g.ID), "Hash", g.SeedHash)
	if g.Proof == nil {
		if r.Blind {
			c.add(r.Say("match.unfollowed"))
		}
		return
	}
	c.add(r.Say("match.seed", "Seed", g.Proof.Seed))
	c.file = &rest.File{Name: "game-" + string(g.ID) + ".json", ContentType: "application/json", Alt: r.Say("match.record"), Parts: [][]byte{g.Proof.Record}}
}

func (r Renderer) clipped(lost credit.Cents) []string {
	if lost == 0 {
		return nil
	}
	return []string{r.Say("wallet.clipped", "Lost", r.Credits(lost), "Cap", r.Credits(credit.Max))}
}
