package text

import (
	"strings"

	"arbalest/bot/internal/view"
	"arbalest/games/battle"
)

// Side names fleet 0 or fleet 1.
func (p *Printer) Side(side int) string { return p.Pick(battle.Results()[side]) }

// Pick names what a bet is on.
func (p *Printer) Pick(on battle.Result) string { return p.Say("battle.pick." + string(on)) }

// Hits has a phrase for each hit that a fleet suffered in a round, or one that says there were none.
func (p *Printer) Hits(hits []battle.Hit) []string {
	if len(hits) == 0 {
		return []string{p.Say("battle.unhit")}
	}
	told := make([]string, len(hits))
	for i, hit := range hits {
		decks := p.Number(int64(hit.Decks))
		if hit.Left == 0 {
			told[i] = p.Say("battle.sunk", "Decks", decks)
		} else {
			told[i] = p.Count("battle.hit", hit.Left, "Decks", decks)
		}
	}
	return told
}

// Fleet tells a fleet's condition in two lines: its ships, then its decks and sea.
func (p *Printer) Fleet(f battle.Fleet) []string {
	tally := f.Tally()
	count := func(n int) string { return p.Number(int64(n)) }
	return []string{
		p.Say("battle.ships", "Whole", count(tally.Whole), "Wounded", count(tally.Wounded), "Sunk", count(tally.Sunk)),
		p.Say("battle.sea", "Decks", count(tally.Decks), "Unshot", count(f.Unshot)),
	}
}

// BattleEnding tells how a battle that is over ended.
func (p *Printer) BattleEnding(b view.Battle) string {
	if b.Result == "" {
		return p.Say("battle.called_off")
	}
	return p.Say("battle.result."+string(b.Result), "Round", p.Number(int64(b.Turn)))
}

// BattleAlt is the alt text of a battle's picture.
func (p *Printer) BattleAlt(b view.Battle) string {
	return p.Say("battle.alt", "Round", p.Number(int64(b.Turn)),
		"First", strings.Join(p.Fleet(b.Fleets[0]), " "), "Second", strings.Join(p.Fleet(b.Fleets[1]), " "))
}
