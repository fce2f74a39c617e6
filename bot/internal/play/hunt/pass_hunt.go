package hunt

import (
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// nextHunter is the actor, unless the actor is a crossbow whose pass a guest has accepted. Then it is that guest, with the pass.
// It deletes the crossbow's passes that are accepted or no longer waiting.
func nextHunter(a *host.Action) (view.Member, *persistence.CrossbowPass, error) {
	if a.Actor.Device == nil {
		return a.Actor.Member, nil, nil
	}
	owner := a.Actor.Member.ID
	next, err := findPass(&a.Tx.Reader, a.Actor.Guild, a.Actor.Channel, func(p persistence.CrossbowPass) bool {
		return p.Owner == owner && p.Accepted && isWaiting(p, a.Cause.At)
	})
	if host.IgnoreNotFound(err) != nil {
		return view.Member{}, nil, err
	}
	// An offer that the guest has yet to answer stays, for the hunt after this one.
	err = deletePasses(a, func(p persistence.CrossbowPass) bool {
		return p.Owner == owner && (p.Accepted || !isWaiting(p, a.Cause.At))
	})
	if err != nil || !next.Accepted {
		return a.Actor.Member, nil, err
	}
	guest, err := host.MemberOf(&a.Tx.Reader, a.Actor.Guild, next.Guest)
	return guest, &next, err
}

// DeletePasses voids the passes of the crossbows that are being unpaired from the actor's channel.
func DeletePasses(a *host.Action, unpaired func(owner id.User) bool) error {
	return deletePasses(a, func(p persistence.CrossbowPass) bool { return unpaired(p.Owner) })
}

func deletePasses(a *host.Action, which func(persistence.CrossbowPass) bool) error {
	passes, err := a.Tx.CrossbowPasses(a.Actor.Guild, a.Actor.Channel)
	for _, pass := range passes {
		if err == nil && which(pass) {
			err = a.Tx.DeleteCrossbowPass(pass)
		}
	}
	return err
}

// crossbowOwner is the member whose crossbow may play a hunt: the one who passed it to its starter, or else the starter.
func crossbowOwner(r *persistence.Reader, m *persistence.Match) (id.User, error) {
	pass, err := findPass(r, m.Guild, m.Channel, func(p persistence.CrossbowPass) bool { return p.Match == m.ID })
	if err != nil {
		return m.Starter, host.IgnoreNotFound(err)
	}
	return pass.Owner, nil
}

// GuestHunt is the latest hunt that a crossbow started, if that was a guest's. Otherwise the error is persistence.ErrNotFound.
func GuestHunt(r *persistence.Reader, crossbow persistence.CrossbowKey) (persistence.Match, error) {
	pass, err := findPass(r, crossbow.Guild, crossbow.Channel, func(p persistence.CrossbowPass) bool { return p.Owner == crossbow.User && p.Match != "" })
	if err != nil {
		return persistence.Match{}, err
	}
	return r.Match(crossbow.Guild, pass.Match)
}
