package host

import (
	"arbalest/bot/internal/view"
	"arbalest/games/battle/duel"
)

// leave ends a duel at one side's wish.
func (g *contest) leave(a *action, side duel.Side) error {
	switch {
	case g.phase() != view.Challenge:
		g.forfeit(side)
		return g.close(a, view.Quit)
	case g.awaits(side):
		return g.close(a, view.Declined)
	default:
		return g.close(a, view.Withdrawn)
	}
}

func (g *contest) forfeit(side duel.Side) {
	g.sides[side].Forfeited, g.past.Forfeited[side] = true, true
}

// close has whoever ran out of time lose. A duel that is closed with no result returns its stakes and is not rated.
func (g *contest) close(a *action, why view.Closing) error {
	for _, side := range bothSides {
		if why == view.Idle && g.phase() != view.Challenge && g.awaits(side) {
			g.forfeit(side)
		}
		g.sides[side].Salvo = "" // it never landed, so nobody learns it
	}
	g.match.Closing, g.match.Moved = string(why), a.cause.At
	if err := a.settleStakes(g.match.ID, g.due); err != nil {
		return err
	}
	if err := g.rate(a); err != nil {
		return err
	}
	return g.store(a)
}
