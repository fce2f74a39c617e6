package host

import (
	"context"
	"time"

	"arbalest/persistence"
	"arbalest/persistence/id"
)

// GrantLease is how long a grant is left to whoever is asking Discord about it. After a crash or a lost answer it is due by then.
const GrantLease = 15 * time.Second

// PurchaseUnsettled refuses to delete a member's data while a price of theirs is held.
const PurchaseUnsettled Code = "purchase_unsettled"

// RoleGrant is a role that the bot is giving to a member, has given, or is taking back.
type RoleGrant = persistence.RoleGrant

const (
	RoleGiving = persistence.RoleGiving
	RoleGiven  = persistence.RoleGiven
	RoleTaking = persistence.RoleTaking
)

// GrantOutcome is what Discord has said of a grant's role.
type GrantOutcome string

const (
	MemberHasRole   GrantOutcome = "has"
	MemberLacksRole GrantOutcome = "lacks"
	// RoleUnknowable means that Discord refuses to say, as it does once the bot is removed from the server.
	RoleUnknowable GrantOutcome = "unknowable"
)

// DueGrants lists some of the shard's grants that need a request to Discord, the longest overdue first.
func (s *ShardHost) DueGrants(ctx context.Context) ([]RoleGrant, error) {
	return Read(ctx, s.Host, func(r *persistence.Reader) ([]RoleGrant, error) { return r.DueRoleGrants(s.ID, s.now(), sweepBatch) })
}

// ClaimGrant leases a due grant to the caller, or returns nil if it is no longer due. For RoleGiving the caller asks Discord
// whether the member has the role, and for RoleTaking it takes the role. It then calls FinishGrant or PostponeGrant.
func (h *Host) ClaimGrant(ctx context.Context, due RoleGrant) (claimed *RoleGrant, _ error) {
	err := h.write(ctx, due.Guild, func(tx *persistence.Tx) error {
		now := h.now()
		grant, err := currentGrant(tx, due)
		if err != nil || grant.Due.IsZero() || grant.Due.After(now) {
			return IgnoreNotFound(err)
		}
		if grant.State == RoleGiven {
			grant.State = RoleTaking // it has expired
		}
		grant.Due, claimed = now.Add(GrantLease), &grant
		return tx.UpdateRoleGrant(grant)
	})
	return claimed, err
}

// currentGrant reads a grant again. A later grant of the same role is not it.
func currentGrant(tx *persistence.Tx, seen RoleGrant) (RoleGrant, error) {
	grant, err := tx.RoleGrant(seen.Guild, seen.User, seen.Role)
	if err == nil && grant.Source != seen.Source {
		err = persistence.ErrNotFound
	}
	return grant, err
}

// PostponeGrant has a claimed grant claimed again after a wait.
func (h *Host) PostponeGrant(ctx context.Context, claimed RoleGrant, wait time.Duration) error {
	return h.write(ctx, claimed.Guild, func(tx *persistence.Tx) error {
		grant, err := currentGrant(tx, claimed)
		if err != nil || grant.State != claimed.State {
			return IgnoreNotFound(err)
		}
		grant.Due = h.now().Add(wait)
		return tx.UpdateRoleGrant(grant)
	})
}

// FinishGrant records Discord's answer, and charges or returns a price that is still held. It returns the grant as it
// then stands, which is zero if it is gone. A repeated or late answer changes nothing.
func (h *Host) FinishGrant(ctx context.Context, asked RoleGrant, outcome GrantOutcome) (RoleGrant, error) {
	return Act(ctx, h, Actor{Guild: asked.Guild}, func(a *Action) (RoleGrant, error) {
		grant, err := currentGrant(a.Tx, asked)
		if err != nil {
			return RoleGrant{}, IgnoreNotFound(err)
		}
		if grant.State == asked.State {
			a.Cause.Actor, a.Cause.Source = grant.User, grant.Source
			err = a.applyOutcome(grant, outcome)
		}
		if err == nil {
			grant, err = currentGrant(a.Tx, asked)
		}
		return grant, IgnoreNotFound(err)
	})
}

func (a *Action) applyOutcome(grant RoleGrant, outcome GrantOutcome) error {
	switch {
	case outcome == MemberLacksRole:
		if err := a.Tx.SettlePurchase(a.Cause, grant, persistence.ForPurchaseRefund); err != nil {
			return err
		}
		return a.Tx.DeleteRoleGrant(grant)
	case grant.State != RoleGiving:
		return nil
	case outcome == RoleUnknowable:
		return a.revoke(grant)
	}
	if err := a.Tx.SettlePurchase(a.Cause, grant, persistence.ForPurchase); err != nil {
		return err
	}
	if grant.Days > 0 {
		grant.Expires = a.Cause.At.Add(time.Duration(grant.Days) * 24 * time.Hour)
	}
	grant.State, grant.Due = RoleGiven, grant.Expires
	return a.Tx.UpdateRoleGrant(grant)
}

// revoke returns any price that a grant holds, and has its role taken back, unless someone else gave it.
func (a *Action) revoke(grant RoleGrant) error {
	switch {
	case grant.State == persistence.RoleAlreadyHeld:
		return a.Tx.DeleteRoleGrant(grant)
	case grant.State == RoleGiven && grant.Champion:
		grant.Due = a.Cause.At
	case grant.State == RoleGiven: // giveAgain may just have let a request start, which must land first
		grant.Due = a.Cause.At.Add(GrantLease)
	}
	if err := a.Tx.SettlePurchase(a.Cause, grant, persistence.ForPurchaseRefund); err != nil {
		return err
	}
	grant.State = RoleTaking
	return a.Tx.UpdateRoleGrant(grant)
}

// checkPurchasesSettled refuses a member who has a price held.
func checkPurchasesSettled(r *persistence.Reader, guild id.Guild, user id.User) error {
	grants, err := r.RoleGrants(guild, user)
	for _, grant := range grants {
		if grant.Held > 0 {
			return &Refusal{Code: PurchaseUnsettled}
		}
	}
	return err
}

// revokeTemporaryRoles takes back a member's roles but those bought for good, because the bot could not end them once it has forgotten the member.
func (a *Action) revokeTemporaryRoles(user id.User) error {
	grants, err := a.Tx.RoleGrants(a.Actor.Guild, user)
	if err != nil {
		return err
	}
	for _, grant := range grants {
		if grant.Days == 0 && !grant.Champion {
			continue
		}
		if err := a.revoke(grant); err != nil {
			return err
		}
	}
	return nil
}
