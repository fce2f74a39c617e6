package hunt

import (
	"cmp"
	"context"
	"slices"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// PassLife is the time from the offer of a pass within which its hunt must start.
const PassLife = time.Hour

const (
	PassToSelf  host.Code = "pass_to_self"
	PassGone    host.Code = "pass_gone"
	NotYourPass host.Code = "not_your_pass"
)

// PassID names one offer in a channel, so that the buttons of an earlier offer cannot answer a later one.
type PassID struct {
	Owner   id.User
	Offered int64 // in Unix milliseconds
}

// Pass is the next hunt of a member's crossbow, as offered to a guest.
type Pass struct {
	ID           PassID
	Owner, Guest view.Member
	Expires      time.Time
}

// OfferPass offers the next hunt of the actor's crossbow to a guest, in place of any earlier offer.
func OfferPass(ctx context.Context, h *host.Host, actor host.Actor, guest view.Member) (Pass, error) {
	return host.Act(ctx, h, actor, func(a *host.Action) (Pass, error) {
		if guest.ID == actor.Member.ID {
			return Pass{}, &host.Refusal{Code: PassToSelf}
		}
		if err := a.CheckNotBanned(guest); err != nil {
			return Pass{}, err
		}
		keys, err := a.Tx.CrossbowKeys(actor.Guild, actor.Channel)
		if err != nil {
			return Pass{}, err
		}
		if !slices.ContainsFunc(keys, func(k persistence.CrossbowKey) bool {
			return k.User == actor.Member.ID && k.Kind == persistence.BridgeToken
		}) {
			return Pass{}, &host.Refusal{Code: NotPaired}
		}
		stored := persistence.CrossbowPass{Guild: actor.Guild, Channel: actor.Channel, Owner: actor.Member.ID, Guest: guest.ID, Offered: a.Cause.At}
		return viewOfPass(stored, actor.Member, guest), a.Tx.SetCrossbowPass(stored)
	})
}

// AcceptPass makes the crossbow's next hunt the actor's, if they are its guest.
func AcceptPass(ctx context.Context, h *host.Host, actor host.Actor, pass PassID) (Pass, error) {
	return host.Act(ctx, h, actor, func(a *host.Action) (Pass, error) {
		stored, err := findOffer(a, pass)
		if err != nil {
			return Pass{}, err
		}
		if stored.Guest != actor.Member.ID {
			return Pass{}, &host.Refusal{Code: NotYourPass}
		}
		// The hunt will need the guest's account, and only an action of their own may open it.
		if _, err := a.Account(actor.Member); err != nil {
			return Pass{}, err
		}
		owner, err := host.MemberOf(&a.Tx.Reader, actor.Guild, stored.Owner)
		if err != nil {
			return Pass{}, err
		}
		stored.Accepted = true
		return viewOfPass(stored, owner, actor.Member), a.Tx.SetCrossbowPass(stored)
	})
}

// CancelPass lets the owner or the guest call a pass off, until its hunt starts.
func CancelPass(ctx context.Context, h *host.Host, actor host.Actor, pass PassID) error {
	return h.Apply(ctx, actor, func(a *host.Action) error {
		stored, err := findOffer(a, pass)
		if err != nil {
			return err
		}
		if actor.Member.ID != stored.Owner && actor.Member.ID != stored.Guest {
			return &host.Refusal{Code: NotYourPass}
		}
		return a.Tx.DeleteCrossbowPass(stored)
	})
}

func viewOfPass(p persistence.CrossbowPass, owner, guest view.Member) Pass {
	return Pass{ID: PassID{p.Owner, p.Offered.UnixMilli()}, Owner: owner, Guest: guest, Expires: p.Offered.Add(PassLife)}
}

func findOffer(a *host.Action, wanted PassID) (persistence.CrossbowPass, error) {
	pass, err := findPass(&a.Tx.Reader, a.Actor.Guild, a.Actor.Channel, func(p persistence.CrossbowPass) bool {
		return p.Owner == wanted.Owner && p.Offered.UnixMilli() == wanted.Offered && isWaiting(p, a.Cause.At)
	})
	return pass, host.RefuseMissing(err, PassGone)
}

// isWaiting is false for a pass from the far future, which was offered under a fast clock.
func isWaiting(p persistence.CrossbowPass, now time.Time) bool {
	return p.Match == "" && now.Sub(p.Offered).Abs() < PassLife
}

// findPass returns persistence.ErrNotFound if none of a channel's passes is the wanted one.
func findPass(r *persistence.Reader, guild id.Guild, channel id.Channel, wanted func(persistence.CrossbowPass) bool) (persistence.CrossbowPass, error) {
	passes, err := r.CrossbowPasses(guild, channel)
	if i := slices.IndexFunc(passes, wanted); i >= 0 {
		return passes[i], err
	}
	return persistence.CrossbowPass{}, cmp.Or(err, persistence.ErrNotFound)
}
