package host

import (
	"context"
	"errors"
	"slices"

	"arbalest/games/credit"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

const (
	MaxRolesForSale = 25
	MaxRoleDays     = 3650
)

const (
	BadDays      Code = "bad_days"      // sets Want to the most
	ShopFull     Code = "shop_full"     // sets Want
	RoleInUse    Code = "role_in_use"   // it is already offered in another way
	NotForSale   Code = "not_for_sale"  // any more
	OfferChanged Code = "offer_changed" // since the member saw it
	RolePending  Code = "role_pending"  // the member's earlier grant of it is not finished
	CannotAfford Code = "cannot_afford" // sets Amount, and Limit to the balance
)

// RoleOffer is a role that is for sale, or that is the prize for first place on a board.
type RoleOffer = persistence.RoleOffer

// RoleOffers lists a server's offers of both kinds, cheapest first.
func (h *Host) RoleOffers(ctx context.Context, guild id.Guild) ([]RoleOffer, error) {
	return Read(ctx, h, func(r *persistence.Reader) ([]RoleOffer, error) { return r.RoleOffers(guild) })
}

func rolesForSale(r *persistence.Reader, guild id.Guild) ([]RoleOffer, error) {
	offers, err := r.RoleOffers(guild)
	return slices.DeleteFunc(offers, func(o RoleOffer) bool { return o.Board != "" }), err
}

// SellRole puts a role in the shop, or changes its terms for later buyers. Days is 0 for good.
// The caller checks that the actor is an admin, and that the role is safe.
func (h *Host) SellRole(ctx context.Context, actor Actor, role id.Role, credits int64, days int) error {
	price, err := checkAmount(credits)
	if err != nil {
		return err
	}
	if days < 0 || days > MaxRoleDays {
		return &Refusal{Code: BadDays, Want: MaxRoleDays}
	}
	return h.Apply(ctx, actor, func(a *Action) error {
		offer := RoleOffer{Guild: actor.Guild, Role: role, Price: price, Days: days, Admin: actor.Member.ID}
		if err := a.checkRoleUnused(offer); err != nil {
			return err
		}
		forSale, err := rolesForSale(&a.Tx.Reader, actor.Guild)
		if err != nil {
			return err
		}
		if len(forSale) >= MaxRolesForSale && !slices.ContainsFunc(forSale, func(o RoleOffer) bool { return o.Role == role }) {
			return &Refusal{Code: ShopFull, Want: MaxRolesForSale}
		}
		return a.Tx.SetRoleOffer(offer)
	})
}

// checkRoleUnused allows a role one use, so that losing it in one way never takes it from a member who has earned it in another.
func (a *Action) checkRoleUnused(offer RoleOffer) error {
	old, err := a.Tx.RoleOffer(offer.Guild, offer.Role)
	if err == nil && old.Board != offer.Board {
		return &Refusal{Code: RoleInUse}
	}
	return IgnoreNotFound(err)
}

// StopSelling takes a role out of the shop. Its buyers keep it for the time that they paid for.
// The caller checks that the actor is an admin.
func (h *Host) StopSelling(ctx context.Context, actor Actor, role id.Role) error {
	return h.Apply(ctx, actor, func(a *Action) error {
		offer, err := a.roleForSale(role)
		if err != nil {
			return err
		}
		return a.Tx.DeleteRoleOffer(offer)
	})
}

func (a *Action) roleForSale(role id.Role) (RoleOffer, error) {
	offer, err := a.Tx.RoleOffer(a.Actor.Guild, role)
	if err == nil && offer.Board != "" {
		err = persistence.ErrNotFound
	}
	return offer, RefuseMissing(err, NotForSale)
}

// ForgetRole ends the offer of a role that has been deleted in Discord.
func (h *Host) ForgetRole(ctx context.Context, offer RoleOffer) error {
	return h.Apply(ctx, Actor{Guild: offer.Guild}, func(a *Action) error { return a.endOffer(offer) })
}

func (a *Action) endOffer(offer RoleOffer) error {
	if err := a.revokeChampion(offer.Role); err != nil {
		return err
	}
	return a.Tx.DeleteRoleOffer(offer)
}

// Shop is the roles for sale, and what one member has.
type Shop struct {
	Offers  []RoleOffer
	Grants  []RoleGrant
	Balance credit.Cents
}

// Shop opens no wallet, because looking is not playing.
func (h *Host) Shop(ctx context.Context, actor Actor) (Shop, error) {
	return Read(ctx, h, func(r *persistence.Reader) (shop Shop, err error) {
		if shop.Offers, err = rolesForSale(r, actor.Guild); err != nil {
			return shop, err
		}
		if shop.Grants, err = r.RoleGrants(actor.Guild, actor.Member.ID); err != nil {
			return shop, err
		}
		wallet, err := h.readWallet(r, actor.Guild, actor.Member)
		shop.Balance = wallet.Balance
		return shop, err
	})
}

// Order is a role on the terms that its buyer was shown.
type Order struct {
	Role  id.Role
	Price credit.Cents
	Days  int
}

// BuyRole holds a role's price. The caller has checked that the role is safe and that the member lacks it. It then
// asks Discord for the role before the grant's Due time, and calls FinishGrant. The name is for the member's history.
//
// A member who has paid for the role already, and lost it by leaving the server, is not charged again. Their grant's State is RoleGiven.
func (h *Host) BuyRole(ctx context.Context, actor Actor, order Order, name string) (RoleGrant, error) {
	return Act(ctx, h, actor, func(a *Action) (RoleGrant, error) {
		offer, err := a.roleForSale(order.Role)
		if err != nil {
			return RoleGrant{}, err
		}
		switch earlier, err := a.Tx.RoleGrant(actor.Guild, actor.Member.ID, order.Role); {
		case err == nil:
			return a.giveAgain(earlier)
		case !errors.Is(err, persistence.ErrNotFound):
			return RoleGrant{}, err
		case offer.Price != order.Price || offer.Days != order.Days:
			return RoleGrant{}, &Refusal{Code: OfferChanged}
		}
		account, err := a.Account(actor.Member)
		if err != nil {
			return RoleGrant{}, err
		}
		if offer.Price > account.Balance {
			return RoleGrant{}, &Refusal{Code: CannotAfford, Amount: offer.Price, Limit: account.Balance}
		}
		grant := RoleGrant{
			Guild: actor.Guild, User: actor.Member.ID, Role: offer.Role, Source: actor.Source,
			State: RoleGiving, Held: offer.Price, Days: offer.Days, Due: a.Cause.At.Add(GrantLease),
		}
		return grant, a.Tx.AddRoleGrant(a.Cause, grant, name)
	})
}

// giveAgain puts off an expiry that is near, so that the request which takes the role cannot overtake the one which gives it.
func (a *Action) giveAgain(grant RoleGrant) (RoleGrant, error) {
	if grant.State != RoleGiven || grant.Days > 0 && !grant.Expires.After(a.Cause.At) {
		return grant, &Refusal{Code: RolePending}
	}
	if leaseEnd := a.Cause.At.Add(GrantLease); grant.Days > 0 && grant.Due.Before(leaseEnd) {
		grant.Due = leaseEnd
	}
	return grant, a.Tx.UpdateRoleGrant(grant)
}

// cancelPurchases returns every price that the server holds. Discord may have given those roles, so they are taken back.
func (a *Action) cancelPurchases() error {
	unsettled, err := a.Tx.UnsettledPurchases(a.Actor.Guild)
	if err != nil {
		return err
	}
	for _, grant := range unsettled {
		if err := a.revoke(grant); err != nil {
			return err
		}
	}
	return nil
}
