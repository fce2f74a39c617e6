package discord

import (
	"context"
	"slices"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/persistence/id"
)

// Each of these has the field Role.
const (
	roleNotGiven   host.Code = "role_not_given"
	roleRefused    host.Code = "role_refused"
	alreadyHasRole host.Code = "has_role"
)

// purchaseCancelled means that the server's balances were reset or imported while Discord was being asked.
const purchaseCancelled host.Code = "purchase_cancelled"

func (b *Bot) shopRoutes() []Route {
	return []Route{
		Command("shop", withArgs(b.showShop, render.PageArgs{})).Private(),
		Button(render.ShowShop, b.showShop), Button(render.PickRole, b.pickRole), Button(render.BuyRole, b.buyRole),
	}
}

// roleAdminRoutes are among the adminRoutes.
func (b *Bot) roleAdminRoutes() []Route {
	return []Route{
		Command("admin shop add", b.sellRole), Command("admin shop remove", stopSelling),
		Command("admin champion", b.setChampion, Choices("board", "board", b.host.BoardNames())),
	}
}

type sellOptions struct {
	Role  id.Role `option:"role" required:""`
	Price int64   `option:"price" required:"" min:"1"`
	Days  int     `option:"days" min:"1"`
}

func (b *Bot) sellRole(ctx context.Context, req *Request, o sellOptions) (Reply, error) {
	if err := req.checkMayOffer(o.Role); err != nil {
		return Reply{}, err
	}
	if err := b.forgetDeletedRoles(ctx, req.Actor.Guild); err != nil {
		return Reply{}, err
	}
	err := b.host.SellRole(ctx, req.Actor, o.Role, o.Price, o.Days)
	return Private(func(r render.Renderer) rest.Message { return r.OnSale(o.Role, o.Price, o.Days) }), err
}

// forgetDeletedRoles frees their places in the shop. An admin cannot, because Discord does not let them name such a role.
func (b *Bot) forgetDeletedRoles(ctx context.Context, guild id.Guild) error {
	offers, err := b.host.RoleOffers(ctx, guild)
	for _, offer := range offers {
		if err == nil && b.RoleDeleted(guild, offer.Role) {
			err = b.host.ForgetRole(ctx, offer)
		}
	}
	return err
}

type roleOption struct {
	Role id.Role `option:"role" required:""`
}

func stopSelling(ctx context.Context, req *Request, o roleOption) (Reply, error) {
	err := req.Host.StopSelling(ctx, req.Actor, o.Role)
	return Private(func(r render.Renderer) rest.Message {
		return r.Note("shop.removed", "Role", render.RoleMention(o.Role))
	}), err
}

// readShop adds what Discord knows to the host's shop.
func (b *Bot) readShop(ctx context.Context, req *Request) (render.Shop, error) {
	if err := req.CheckBotPresent(); err != nil {
		return render.Shop{}, err
	}
	stored, err := b.host.Shop(ctx, req.Actor)
	shop := render.Shop{Balance: stored.Balance}
	for _, offer := range stored.Offers {
		role, known := b.Role(offer.Guild, offer.Role)
		if b.RoleDeleted(offer.Guild, offer.Role) {
			continue
		} else if !known {
			return shop, req.refuseRole(rolesUnavailable, offer.Role)
		}
		item := render.ShopItem{RoleOffer: offer, Name: role.Name, Held: hasRole(req.Member(), offer.Role)}
		if i := slices.IndexFunc(stored.Grants, func(g host.RoleGrant) bool { return g.Role == offer.Role && g.State == host.RoleGiven }); i >= 0 {
			item.Paid, item.Expires = true, stored.Grants[i].Expires
		}
		shop.Items = append(shop.Items, item)
	}
	return shop, err
}

func (b *Bot) showShop(ctx context.Context, req *Request, args render.PageArgs) (Reply, error) {
	shop, err := b.readShop(ctx, req)
	return req.InPlace(func(r render.Renderer) rest.Message { return r.Shop(shop, args.Page) }), err
}

// findItem refuses a role that is not for sale, or that the member has.
func (b *Bot) findItem(ctx context.Context, req *Request, role id.Role) (render.Shop, render.ShopItem, error) {
	shop, err := b.readShop(ctx, req)
	switch i := slices.IndexFunc(shop.Items, func(item render.ShopItem) bool { return item.Role == role }); {
	case err != nil:
	case b.RoleDeleted(req.Actor.Guild, role):
		err = req.refuseRole(roleDeleted, role)
	case i < 0:
		err = &host.Refusal{Code: host.NotForSale}
	case shop.Items[i].Held:
		err = req.refuseRole(alreadyHasRole, role)
	default:
		return shop, shop.Items[i], nil
	}
	return shop, render.ShopItem{}, err
}

func (b *Bot) pickRole(ctx context.Context, req *Request, _ render.None) (Reply, error) {
	if len(req.Picked) != 1 {
		return Reply{}, &host.Refusal{Code: UnknownRoute}
	}
	role, err := id.ParseRole(req.Picked[0])
	if err != nil {
		return Reply{}, &host.Refusal{Code: UnknownRoute}
	}
	shop, item, err := b.findItem(ctx, req, role)
	return req.InPlace(func(r render.Renderer) rest.Message { return r.OfferRole(item, shop.Balance) }), err
}

func (b *Bot) buyRole(ctx context.Context, req *Request, order host.Order) (Reply, error) {
	shop, item, err := b.findItem(ctx, req, order.Role)
	if err != nil {
		return Reply{}, err
	}
	if fault := b.offerFault(ctx, item.RoleOffer); fault != "" {
		return Reply{}, req.refuseRole(fault, order.Role)
	}
	grant, err := b.host.BuyRole(ctx, req.Actor, order, item.Name)
	switch {
	case host.Refused(err, host.OfferChanged):
		return Private(func(r render.Renderer) rest.Message {
			return render.Prefaced(r.Say("refusal.offer_changed"), r.OfferRole(item, shop.Balance))
		}), nil
	case err != nil:
		return Reply{}, err
	case grant.State == host.RoleGiven:
		if err := b.requestRole(ctx, grant); err != nil {
			return Reply{}, b.refuseFailedGrant(req, order.Role, err)
		}
		return req.InPlace(func(r render.Renderer) rest.Message { return r.RoleGivenAgain(grant) }), nil
	}
	switch grant, failure := b.giveRole(ctx, grant); {
	case grant.State == host.RoleGiven:
		return req.InPlace(func(r render.Renderer) rest.Message { return r.RoleBought(grant, order.Price) }), nil
	case grant.State == host.RoleGiving:
		return req.InPlace(func(r render.Renderer) rest.Message { return r.PurchaseInDoubt(grant) }), nil
	case failure != nil:
		return Reply{}, b.refuseFailedGrant(req, order.Role, failure)
	default:
		return Reply{}, &host.Refusal{Code: purchaseCancelled}
	}
}

func (b *Bot) refuseFailedGrant(req *Request, role id.Role, failure error) error {
	b.log.Info("cannot give a buyer their role", "server", req.Actor.Guild, "role", role, "cause", failure)
	switch {
	case rest.Is(failure, rest.UnknownRole):
		return req.refuseRole(roleDeleted, role)
	case rest.Refused(failure):
		return req.refuseRole(roleRefused, role)
	default:
		return req.refuseRole(roleNotGiven, role)
	}
}
