package host

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

const (
	Banned        Code = "banned"
	MemberBanned  Code = "member_banned"  // sets Member
	AlreadyBanned Code = "already_banned" // sets Member
	NotBanned     Code = "not_banned"     // sets Member
)

// WithBan says what becomes of an open match when its starter or one of its duelists is banned. Without it the match plays on.
func (rules Rules[M, V]) WithBan(settle func(M, *Action, id.User) error) Rules[M, V] {
	rules.ban = settle
	return rules
}

// CheckNotBanned refuses a member who is banned, whether they are the actor or were chosen by the actor.
func (a *Action) CheckNotBanned(member view.Member) error {
	return checkNotBanned(&a.Tx.Reader, a.Actor, member)
}

// CheckMayPlay refuses a banned actor. Every action does so itself; this is for a press that changes only a message that others share.
func (h *Host) CheckMayPlay(ctx context.Context, actor Actor) error {
	return h.read(ctx, func(r *persistence.Reader) error { return checkNotBanned(r, actor, actor.Member) })
}

func checkNotBanned(r *persistence.Reader, actor Actor, member view.Member) error {
	switch banned, err := r.Banned(actor.Guild, member.ID); {
	case err != nil || !banned:
		return err
	case member.ID == actor.Member.ID:
		return &Refusal{Code: Banned}
	default:
		return &Refusal{Code: MemberBanned, Member: member}
	}
}

// Ban keeps a member from the server's games and boards until Unban. They keep their credits and records.
// The caller checks that the actor is an admin.
func (h *Host) Ban(ctx context.Context, actor Actor, member view.Member) (view.Ban, error) {
	ban, err := Act(ctx, h, actor, func(a *Action) (view.Ban, error) { return a.ban(member) })
	if err == nil {
		h.noteKeysDeleted(actor.Guild, member.ID)
	}
	return ban, err
}

func (a *Action) ban(member view.Member) (view.Ban, error) {
	guild, ban := a.Actor.Guild, view.Ban{Member: member}
	banned, err := a.Tx.Banned(guild, member.ID)
	if err != nil {
		return ban, err
	}
	if banned {
		return ban, &Refusal{Code: AlreadyBanned, Member: member}
	}
	// A ban is stored with the account, or else with the mark that deleting it left.
	erased, err := hasErased(&a.Tx.Reader, guild, member.ID)
	if err == nil && !erased {
		_, err = a.findOrOpenAccount(member)
	}
	if err != nil {
		return ban, err
	}
	if ban.Ended, err = a.settleMatchesOf(member.ID); err != nil {
		return ban, err
	}
	if err := a.Tx.WithdrawFromHunts(guild, member.ID); err != nil {
		return ban, err
	}
	if err := a.Tx.SetBanned(guild, member.ID, true); err != nil {
		return ban, err
	}
	account, err := a.Tx.Account(guild, member.ID)
	ban.Balance = account.Balance
	return ban, IgnoreNotFound(err)
}

// settleMatchesOf lets each game settle the open matches of a member who is being banned. As in closeStaked, each gets a notice of its own.
func (a *Action) settleMatchesOf(user id.User) (ended int, _ error) {
	open, err := a.Tx.PlaysIn(a.Actor.Guild, user)
	if err != nil {
		return 0, err
	}
	slices.SortFunc(open, func(x, y persistence.Match) int { return cmp.Compare(x.ID, y.ID) }) // the order decides which payment the cap cuts short
	own := a.notice
	for _, m := range open {
		game, err := a.gameOf(&m)
		if err == nil {
			err = game.ban(a, &m, user)
		}
		if err == nil && m.Closing == "" {
			continue
		}
		if err := a.cancelIfDamaged(m, err); err != nil {
			return 0, fmt.Errorf("settle match %s: %w", m.ID, err)
		}
		ended++
		a.otherNotices = append(a.otherNotices, Notice{Guild: m.Guild, Channel: m.Channel, Match: m.ID, NeedsRedraw: true})
	}
	a.notice = own
	return ended, nil
}

// Unban lets a member play again, and puts them back on the boards. The caller checks that the actor is an admin.
func (h *Host) Unban(ctx context.Context, actor Actor, member view.Member) error {
	return h.Apply(ctx, actor, func(a *Action) error {
		banned, err := a.Tx.Banned(actor.Guild, member.ID)
		if err != nil {
			return err
		}
		if !banned {
			return &Refusal{Code: NotBanned, Member: member}
		}
		return a.Tx.SetBanned(actor.Guild, member.ID, false)
	})
}

// Bans is one page of a server's banned members.
func (h *Host) Bans(ctx context.Context, guild id.Guild, page int) (view.Bans, error) {
	return Read(ForLongRead(ctx), h, func(r *persistence.Reader) (view.Bans, error) {
		accounts, paging, err := paged(pageSize, page, func(skip, limit int) ([]persistence.Account, error) { return r.BannedAccounts(guild, skip, limit) })
		if err != nil {
			return view.Bans{}, err
		}
		bans := view.Bans{Paging: paging}
		for _, account := range accounts {
			bans.Members = append(bans.Members, view.Member{ID: account.User, Name: account.Name, Username: account.Username})
		}
		bans.Erased, err = r.CountErasedBans(guild)
		return bans, err
	})
}
