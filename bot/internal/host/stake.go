package host

import (
	"cmp"
	"slices"

	"arbalest/games/credit"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// settleStakes pays each of a match's stakes what its game says that it is due.
func (a *action) settleStakes(match id.Match, due func(persistence.Stake) (credit.Cents, persistence.Reason)) error {
	stakes, err := a.tx.Stakes(match)
	if err != nil {
		return err
	}
	// A member's losses go first, as they leave room under the cap for winnings.
	slices.SortFunc(stakes, func(x, y persistence.Stake) int {
		dueX, _ := due(x)
		dueY, _ := due(y)
		return cmp.Or(cmp.Compare(x.User, y.User), cmp.Compare(dueX, dueY))
	})
	for _, stake := range stakes {
		amount, reason := due(stake)
		if err := a.settle(stake, amount, reason); err != nil {
			return err
		}
	}
	return nil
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
