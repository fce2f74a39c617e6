package render

import (
	"strings"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/view"
)

// Seeds shows a member's seeds, and how to check the spins of the one last revealed.
func (r Renderer) Seeds(s view.Seeds) rest.Message {
	c := card{
		title: r.Say("fair.title"), colour: neutral,
		lines: []string{r.Say("fair.live", "Pair", decimal(s.Pair), "Hash", s.Hash, "Client", s.Client, "Nonce", decimal(s.Nonce), "Next", s.NextHash)},
		rows:  []row{{button(primary, "🔓", r.Say("button.rotate"), RotateSeed.with(shortHash(s.Hash)))}},
	}
	if old := s.Retired; old == nil {
		c.add("", r.Say("fair.how"))
	} else {
		c.add("", r.Count("fair.revealed", int(old.Spins), "Pair", decimal(old.Pair), "Seed", old.Seed, "Hash", old.Hash, "Client", old.Client))
		c.add(r.Say("fair.verify", "Seed", old.Seed, "Client", shellWord(old.Client)))
		if old.Earlier {
			c.rows[0] = append(c.rows[0], button(secondary, "", r.Say("button.earlier_seed"), EarlierSeed.with(decimal(old.Pair))))
		}
	}
	return r.message(c)
}

// SeedsFirst answers a client seed that came before the member had seen the next hash.
func (r Renderer) SeedsFirst(s view.Seeds) rest.Message {
	return prefaced(r.Say("refusal.next_seed_unshown"), r.Seeds(s))
}

// shellWord keeps a client seed one argument when the command is pasted into a shell.
func shellWord(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
