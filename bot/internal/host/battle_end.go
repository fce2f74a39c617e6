package host

import (
	"cmp"
	"slices"

	"arbalest/bot/internal/view"
	"arbalest/games/battle"
	"arbalest/games/credit"
	"arbalest/persistence"
)

// close calls a battle off only if no round was fired. After that it plays
// itself out, or a bettor who fell behind could get a refund by walking away.
func (g *automaton) close(a *action, why view.Closing) error {
	for g.match.Turn > 0 && g.past.Now().Result() == "" {
		if err := g.fire(a); err != nil {
			return err
		}
	}
	g.match.Closing = string(why)
	if err := a.save(&g.match); err != nil {
		return err
	}
	stakes, err := a.tx.Stakes(g.match.ID)
	if err != nil {
		return err
	}
	// Wallets in id order; a member's losses first, as they leave room under the cap for winnings.
	slices.SortFunc(stakes, func(x, y persistence.Stake) int {
		dueX, _ := g.due(x)
		dueY, _ := g.due(y)
		return cmp.Or(cmp.Compare(x.User, y.User), cmp.Compare(dueX, dueY))
	})
	for _, stake := range stakes {
		due, reason := g.due(stake)
		if err := a.settle(stake, due, reason); err != nil {
			return err
		}
	}
	return nil
}

func (g *automaton) due(stake persistence.Stake) (credit.Cents, persistence.Reason) {
	switch result := g.past.Now().Result(); result {
	case "":
		return stake.Amount, persistence.ForRefund
	case battle.Result(stake.Pick):
		return g.past.Settings.Odds.Pays(result, stake.Amount), persistence.ForWinnings
	default:
		return 0, persistence.ForLoss
	}
}

// settle pays as much of what a stake is due as fits under the cap.
func (a *action) settle(stake persistence.Stake, due credit.Cents, reason persistence.Reason) error {
	account, err := a.tx.Account(a.actor.Guild, stake.User)
	if err != nil {
		return err
	}
	stake.Paid = min(due, account.Room()+stake.Amount)
	stake.Clipped = due - stake.Paid
	return a.tx.Settle(a.cause, stake, reason)
}
