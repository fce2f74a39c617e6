package host

import (
	"errors"
	"math"

	"arbalest/bot/internal/calendar"
	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// hasErased reports whether a member has ever deleted an account in the server.
func hasErased(r *persistence.Reader, guild id.Guild, user id.User) (bool, error) {
	_, err := r.ErasedOn(guild, user)
	return err == nil, IgnoreNotFound(err)
}

// checkMayOpen refuses to open an account for a member who has deleted their data, unless the action
// is their own and the deletion has finished. It reports whether they had an account before.
func (a *Action) checkMayOpen(member view.Member) (returning bool, _ error) {
	returning, err := hasErased(&a.Tx.Reader, a.Actor.Guild, member.ID)
	if err != nil {
		return false, err
	}
	_, err = a.Tx.Replacement(a.Actor.Guild, member.ID)
	unfinished := err == nil
	switch {
	case IgnoreNotFound(err) != nil:
		return false, err
	case member.ID != a.Actor.Member.ID && (returning || unfinished):
		return false, &Refusal{Code: NoWallet, Member: member}
	case unfinished:
		return false, &Refusal{Code: BeingErased}
	}
	return returning, a.CheckNotBanned(member) // a new account would not have the ban
}

// readmit undoes what a returning member would gain by having deleted their data. It gives back their low scores,
// and on the day of the deletion uses up their allowances, because the record of what they had used went with the account.
func (a *Action) readmit(user id.User) error {
	scores, err := a.Tx.TakeKeptScores(a.Actor.Guild, user)
	if err != nil {
		return err
	}
	for board, score := range scores {
		if err := a.Tx.SetRecord(a.currentBoard(view.BoardName(board)), user, persistence.Record{Score: score}); err != nil {
			return err
		}
	}
	if today, err := a.ErasedToday(user); err != nil || !today {
		return err
	}
	const all = math.MaxInt64 / 2
	allowances := []string{dailyAllowance.Kind, giftAllowance, threadAllowance.Kind}
	for _, game := range a.games {
		allowances = append(allowances, game.Allowances...)
	}
	for _, kind := range allowances {
		if err := a.Use(persistence.Allowance{Kind: kind, PerDay: all}, user, all); err != nil {
			return err
		}
	}
	return nil
}

// ErasedToday reports whether a member has deleted their data today.
// A game asks before it applies a daily limit whose count would have been deleted too.
func (a *Action) ErasedToday(user id.User) (bool, error) {
	erased, err := a.Tx.ErasedOn(a.Actor.Guild, user)
	if errors.Is(err, persistence.ErrNotFound) {
		return false, nil
	}
	// Tomorrow counts, in case the clock was set back. A day further ahead was stored under a wrong clock, and must not count until it comes.
	ahead := calendar.DateOf(erased) - a.Today().Date
	return ahead == 0 || ahead == 1, err
}
