package discord

import (
	"cmp"
	"context"
	"sync"
	"time"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// championsEvery is how often champions are compared with their boards. However fast
// a lead changes, a role therefore costs at most one change of hands in this time.
const championsEvery = time.Minute

// recheckChampionsEvery is how often Discord is asked whether the champions still have their roles. It tells the bot nothing when they lose them.
const recheckChampionsEvery = 10 * time.Minute

// championSweep lets one sweep of champions run at a time.
type championSweep struct {
	sync.Mutex
	last, lastRecheck time.Time
}

type championOptions struct {
	Board view.BoardName `option:"board"`
	Role  id.Role        `option:"role"`
}

// setChampion only lists the champions when it is given no option.
func (b *Bot) setChampion(ctx context.Context, req *Request, o championOptions) (Reply, error) {
	if o.Role != 0 {
		if o.Board == "" {
			return Reply{}, &host.Refusal{Code: missingOption, Text: "board"}
		}
		if err := req.checkMayOffer(o.Role); err != nil {
			return Reply{}, err
		}
	}
	if o.Board == "" {
		champions, err := b.listChampions(ctx, req)
		return Private(func(r render.Renderer) rest.Message { return r.Champions(champions) }), err
	}
	if err := b.host.SetChampionRole(ctx, req.Actor, o.Board, o.Role); err != nil {
		return Reply{}, err
	}
	if o.Role != 0 {
		offer := host.RoleOffer{Guild: req.Actor.Guild, Role: o.Role, Board: string(o.Board), Admin: req.Actor.Member.ID}
		_ = b.followLeader(ctx, offer, false) // the next sweep tries again, and reports a failure
	}
	return Private(func(r render.Renderer) rest.Message { return r.ChampionSet(o.Board, o.Role) }), nil
}

func (b *Bot) listChampions(ctx context.Context, req *Request) (champions []render.Champion, _ error) {
	offers, err := b.host.RoleOffers(ctx, req.Actor.Guild)
	if err != nil {
		return nil, err
	}
	for _, offer := range offers {
		if offer.Board == "" {
			continue
		}
		champion := render.Champion{Board: view.BoardName(offer.Board), Role: offer.Role}
		if champion.Holder, err = b.host.Champion(ctx, offer); err != nil {
			return nil, err
		}
		if fault := b.offerFault(ctx, offer); fault != "" {
			champion.Fault = req.refuseRole(fault, offer.Role)
		}
		champions = append(champions, champion)
	}
	return champions, nil
}

// SweepChampions passes each of the shard's champion roles to its board's leader, unless it did so within championsEvery.
func (b *Bot) SweepChampions(ctx context.Context) error {
	b.championSweep.Lock()
	defer b.championSweep.Unlock()
	now := b.host.Now()
	if !b.host.Reachable() || now.Sub(b.championSweep.last).Abs() < championsEvery {
		return nil
	}
	b.championSweep.last = now
	recheck := now.Sub(b.championSweep.lastRecheck).Abs() >= recheckChampionsEvery
	if recheck {
		b.championSweep.lastRecheck = now
	}
	offers, err := b.host.ChampionOffers(ctx)
	return cmp.Or(err, task.Each(offers, sweepWorkers, func(offer host.RoleOffer) error { return b.followLeader(ctx, offer, recheck) }))
}

// followLeader makes no request about a role unless the lead has changed, or recheck is set.
func (b *Bot) followLeader(ctx context.Context, offer host.RoleOffer, recheck bool) error {
	if b.RoleDeleted(offer.Guild, offer.Role) {
		return b.host.ForgetRole(ctx, offer)
	}
	if b.roleFault(offer.Guild, offer.Role) == rolesUnavailable {
		return nil
	}
	leader, err := b.leaderOf(ctx, offer)
	if err != nil {
		return err
	}
	champion, err := b.host.Champion(ctx, offer)
	if err != nil || champion == leader && !recheck {
		return err
	}
	eligible, holds := b.mayAward(ctx, offer, leader)
	switch {
	case champion == leader && (holds || !eligible), champion == 0 && !eligible:
		return nil
	case champion == leader: // who has lost the role, as by leaving and coming back; once this grant has ended, a sweep makes another
		leader = 0
	case !eligible:
		leader = 0
	}
	grant, err := b.host.PassChampionRole(ctx, offer, leader, holds)
	if err != nil || grant == nil {
		return err
	}
	if grant.State == host.RoleGiven {
		err = b.requestRole(ctx, *grant)
	} else {
		_, err = b.giveRole(ctx, *grant)
	}
	if err != nil {
		b.log.Info("cannot give a champion their role", "server", offer.Guild, "role", offer.Role, "cause", err)
	}
	return nil
}

// leaderOf is 0 for an empty board, and for one that has only lost attempts.
func (b *Bot) leaderOf(ctx context.Context, offer host.RoleOffer) (id.User, error) {
	board, err := b.Board(ctx, offer.Guild, view.BoardName(offer.Board), 0, 0)
	if err != nil || len(board.Rows) == 0 || board.Unit == view.Attempts && !view.AttemptOf(board.Rows[0].Score).Won {
		return 0, err
	}
	return board.Rows[0].Member.ID, nil
}

// mayAward reports whether a leader can have an offer's role now, and whether they hold it already.
func (b *Bot) mayAward(ctx context.Context, offer host.RoleOffer, leader id.User) (eligible, holds bool) {
	if leader <= 0 || b.offerFault(ctx, offer) != "" {
		return false, false
	}
	member, err := b.rest.Member(ctx, offer.Guild, leader)
	return err == nil, hasRole(&member, offer.Role)
}
