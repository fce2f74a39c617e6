package duel

import (
	"cmp"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	engine "arbalest/games/battle/duel"
	"arbalest/persistence/id"
)

// TooNewToBeRated sets Member, Want to the days, and Until.
const TooNewToBeRated host.Code = "too_new_to_be_rated"

// checkAccountAges refuses a duel between members that has a stake or could be rated, if either's Discord account is too new.
// It runs at the challenge, and again on accepting. The free side of an open challenge is the zero Member, whose id is old enough.
func checkAccountAges(a *host.Action, s Settings, opponent view.Member) error {
	code := TooNewToBeRated
	if s.Stake > 0 {
		code = host.TooNewToStake
	} else if s.Mode == engine.Quick {
		return nil
	}
	return cmp.Or(a.CheckAccountAge(a.Actor.Member, code), a.CheckAccountAge(opponent, code))
}

// settleBan counts a ban as a surrender once the firing has begun, so it saves no stake and costs the opponent no win.
// Before that nobody is ahead, and the stakes are returned.
func (d *storedDuel) settleBan(a *host.Action, banned id.User) error {
	if d.phase() != Firing {
		return d.Close(a, view.Stopped)
	}
	side, err := d.sideOf(banned)
	if err != nil {
		return err
	}
	return d.leave(a, side)
}
