package host

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

const NoChampionRole Code = "no_champion_role"

// SetChampionRole makes a role the prize for first place on a board, or with 0 ends that prize. The board's earlier role is taken back.
// The caller checks that the actor is an admin, and that the role is safe.
func (h *Host) SetChampionRole(ctx context.Context, actor Actor, board view.BoardName, role id.Role) error {
	if !slices.Contains(h.BoardNames(), board) {
		return &Refusal{Code: UnknownChoice, Text: string(board)}
	}
	offer := RoleOffer{Guild: actor.Guild, Role: role, Board: string(board), Admin: actor.Member.ID}
	return h.Apply(ctx, actor, func(a *Action) error {
		offers, err := a.Tx.RoleOffers(actor.Guild)
		if err != nil {
			return err
		}
		switch i := slices.IndexFunc(offers, func(o RoleOffer) bool { return o.Board == offer.Board }); {
		case i < 0 && role == 0:
			return &Refusal{Code: NoChampionRole}
		case i >= 0 && offers[i].Role != role:
			if err := a.endOffer(offers[i]); err != nil || role == 0 {
				return err
			}
		}
		if err := a.checkRoleUnused(offer); err != nil {
			return err
		}
		return a.Tx.SetRoleOffer(offer)
	})
}

// ChampionOffers lists the shard's roles that are prizes for first place.
func (s *ShardHost) ChampionOffers(ctx context.Context) ([]RoleOffer, error) {
	return Read(ctx, s.Host, func(r *persistence.Reader) ([]RoleOffer, error) { return r.ChampionOffers(s.ID) })
}

// Champion is the member who has an offer's role for being first, or 0.
func (h *Host) Champion(ctx context.Context, offer RoleOffer) (id.User, error) {
	grant, err := Read(ctx, h, func(r *persistence.Reader) (RoleGrant, error) { return r.Champion(offer.Guild, offer.Role) })
	return grant.User, IgnoreNotFound(err)
}

// PassChampionRole has an offer's role taken from its champion, and makes leader the champion unless that is 0. HasRole says that the leader has it already.
// If it returns a grant, the caller asks Discord for the role before the grant's Due time, and calls FinishGrant
// unless its State is RoleGiven already.
func (h *Host) PassChampionRole(ctx context.Context, offer RoleOffer, leader id.User, hasRole bool) (*RoleGrant, error) {
	return Act(ctx, h, Actor{Guild: offer.Guild}, func(a *Action) (*RoleGrant, error) {
		// Since the caller looked, the offer may have ended, or the leader may have got the role or deleted their data.
		if current, err := a.Tx.RoleOffer(offer.Guild, offer.Role); err != nil || current != offer {
			return nil, IgnoreNotFound(err)
		}
		earlier, err := a.Tx.RoleGrant(offer.Guild, leader, offer.Role)
		isNew := errors.Is(err, persistence.ErrNotFound)
		if !isNew && (err != nil || earlier.Champion && earlier.State != RoleTaking) {
			return nil, err
		}
		if err := a.revokeChampion(offer.Role); err != nil {
			return nil, err
		}
		if !isNew {
			return a.restorePurchase(earlier, hasRole)
		}
		if _, err := a.Tx.Account(offer.Guild, leader); err != nil {
			return nil, IgnoreNotFound(err)
		}
		grant := RoleGrant{Guild: offer.Guild, User: leader, Role: offer.Role, Source: fmt.Sprint("champion:", a.Cause.At.UnixMilli()), Champion: true}
		if hasRole {
			grant.State = persistence.RoleAlreadyHeld
			return nil, a.Tx.AddRoleGrant(a.Cause, grant, "")
		}
		grant.State, grant.Due = RoleGiving, a.Cause.At.Add(GrantLease)
		return &grant, a.Tx.AddRoleGrant(a.Cause, grant, "")
	})
}

// restorePurchase is for a leader who bought the role when it was for sale. If they have lost it, they get it back as their purchase.
func (a *Action) restorePurchase(bought RoleGrant, hasRole bool) (*RoleGrant, error) {
	if hasRole {
		return nil, nil
	}
	grant, err := a.giveAgain(bought)
	if Refused(err, RolePending) {
		return nil, nil
	}
	return &grant, err
}

func (a *Action) revokeChampion(role id.Role) error {
	grant, err := a.Tx.Champion(a.Actor.Guild, role)
	if err != nil {
		return IgnoreNotFound(err)
	}
	return a.revoke(grant)
}
