package host

import (
	"cmp"
	"context"
	"unicode/utf8"

	"arbalest/bot/internal/view"
	"arbalest/games/credit"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// MaxNote is the most characters in an admin's reason.
const MaxNote = 100

const (
	LongNote      Code = "long_note"
	Negative      Code = "negative"
	RemoveTooMuch Code = "remove_too_much" // sets Member, and Limit to their balance
	AddOverCap    Code = "add_over_cap"    // sets Member and Limit
	NothingToStop Code = "nothing_to_stop"
)

// Adjustment is what an admin does to a wallet.
type Adjustment string

const (
	Add    Adjustment = "add"
	Remove Adjustment = "remove"
	Set    Adjustment = "set"
)

var adjustmentReasons = map[Adjustment]persistence.Reason{Add: persistence.ForAdding, Remove: persistence.ForRemoving, Set: persistence.ForSetting}

// Adjust changes a wallet by, or to, whole credits. Held stakes stay held. The caller checks that the actor is an admin.
func (h *Host) Adjust(ctx context.Context, actor Actor, how Adjustment, of view.Member, credits int64, note string) (view.Adjusted, error) {
	amount, ok := credit.Whole(credits)
	switch {
	case credits < 0 && how == Set:
		return view.Adjusted{}, &Refusal{Code: Negative}
	case credits < 1 && how != Set:
		return view.Adjusted{}, &Refusal{Code: TooLittle}
	case !ok:
		return view.Adjusted{}, &Refusal{Code: OverCap, Limit: credit.Max}
	case utf8.RuneCountInString(note) > MaxNote:
		return view.Adjusted{}, &Refusal{Code: LongNote}
	}
	return Act(ctx, h, actor, func(a *Action) (view.Adjusted, error) {
		account, err := a.findOrOpenAccount(of)
		if err != nil {
			return view.Adjusted{}, err
		}
		change := map[Adjustment]credit.Cents{Add: amount, Remove: -amount, Set: amount - account.Balance}[how]
		if change < -account.Balance {
			return view.Adjusted{}, &Refusal{Code: RemoveTooMuch, Member: of, Limit: account.Balance}
		}
		if change > 0 && account.Banned {
			return view.Adjusted{}, &Refusal{Code: MemberBanned, Member: of}
		}
		if change > account.Room() {
			return view.Adjusted{}, &Refusal{Code: AddOverCap, Member: of, Limit: credit.Max}
		}
		err = a.postFromHouse(persistence.Transfer{Cause: a.Cause, Reason: adjustmentReasons[how], Note: note}, of.ID, change)
		return view.Adjusted{Member: of, Before: account.Balance, After: account.Balance + change, Held: account.Held}, err
	})
}

// OpenMatches lists the open matches in a channel, for an admin to stop. It refuses if there are none.
func (h *Host) OpenMatches(ctx context.Context, guild id.Guild, channel id.Channel) ([]view.OpenMatch, error) {
	return Read(ctx, h, func(r *persistence.Reader) ([]view.OpenMatch, error) {
		open, err := h.openInChannel(r, guild, channel)
		if err != nil {
			return nil, err
		}
		if len(open) == 0 {
			return nil, &Refusal{Code: NothingToStop}
		}
		running := make([]view.OpenMatch, len(open))
		for i, m := range open {
			running[i] = view.OpenMatch{ID: m.ID, Kind: view.Kind(m.Kind)}
			if running[i].Starter, err = MemberOf(r, guild, m.Starter); err != nil {
				return nil, err
			}
		}
		return running, nil
	})
}

// Stop ends a match. Its game decides what becomes of the stakes.
// The caller checks that the actor is an admin.
func (h *Host) Stop(ctx context.Context, actor Actor, match id.Match) error {
	return h.Apply(ctx, actor, func(a *Action) error {
		m, err := a.Tx.Match(actor.Guild, match)
		if err != nil {
			return RefuseMissing(err, NothingToStop)
		}
		if m.Closing != "" {
			return &Refusal{Code: NothingToStop}
		}
		a.notice.Channel, a.notice.NeedsRedraw = m.Channel, true
		return a.closeMatch(m, view.Stopped)
	})
}

// MemberHistory is History for an admin, of any member. The member's name is used if none is stored.
func (h *Host) MemberHistory(ctx context.Context, guild id.Guild, of view.Member, page int) (view.MemberHistory, error) {
	return Read(forPage(ctx, page), h, func(r *persistence.Reader) (shown view.MemberHistory, err error) {
		shown.Member, shown.Created = of, createdAt(of.ID)
		if shown.Banned, err = r.Banned(guild, of.ID); err != nil {
			return shown, err
		}
		account, err := r.Account(guild, of.ID)
		if err != nil { // the rows of a member who is being erased are not shown
			return shown, IgnoreNotFound(err)
		}
		shown.Member.Name = cmp.Or(of.Name, account.Name)
		const entriesOnAPhone = 5
		shown.History, err = readHistory(r, guild, of.ID, entriesOnAPhone, page)
		return shown, err
	})
}
