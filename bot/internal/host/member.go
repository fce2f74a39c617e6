package host

import (
	"context"
	"errors"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// isOutdated reports whether the account of a member who is present says otherwise, or has an old name.
func isOutdated(account persistence.Account, member view.Member) bool {
	return account.Hidden && !account.Banned || account.Name != member.Name || account.Username != member.Username
}

// NoteMembers records who is in a server and who has left, and reports whether anything changed.
// Those who left are hidden from the boards, and lose nothing.
func (h *Host) NoteMembers(ctx context.Context, guild id.Guild, present []view.Member, left []id.User) (bool, error) {
	changed, err := Read(ctx, h, func(r *persistence.Reader) (bool, error) { return membersChanged(r, guild, present, left) })
	if err != nil || !changed {
		return false, err
	}
	err = h.Apply(ctx, Actor{Guild: guild}, func(a *Action) error {
		for _, member := range present {
			if err := a.notePresent(member); err != nil {
				return err
			}
		}
		for _, user := range left {
			if err := a.Tx.HideAccount(guild, user); err != nil {
				return err
			}
		}
		return nil
	})
	return err == nil, ignoreFullDisk(err)
}

func (a *Action) notePresent(member view.Member) error {
	if err := a.Tx.ShowAccount(a.Actor.Guild, member.ID, member.Name); err != nil {
		return err
	}
	return a.Tx.SetUsername(a.Actor.Guild, member.ID, member.Username)
}

func membersChanged(r *persistence.Reader, guild id.Guild, present []view.Member, left []id.User) (bool, error) {
	differs := func(user id.User, test func(persistence.Account) bool) (bool, error) {
		account, err := r.Account(guild, user)
		return err == nil && test(account), IgnoreNotFound(err)
	}
	for _, member := range present {
		if changed, err := differs(member.ID, func(a persistence.Account) bool { return isOutdated(a, member) }); changed || err != nil {
			return changed, err
		}
	}
	for _, user := range left {
		if changed, err := differs(user, func(a persistence.Account) bool { return !a.Hidden }); changed || err != nil {
			return changed, err
		}
	}
	return false, nil
}

// Account finds a member's account, or opens it with the starting credits. A member who has deleted
// their data does not get those again, and only an action of their own reopens their account. It refuses a member who is banned.
func (a *Action) Account(member view.Member) (persistence.Account, error) {
	if err := a.CheckNotBanned(member); err != nil {
		return persistence.Account{}, err
	}
	return a.findOrOpenAccount(member)
}

func (a *Action) findOrOpenAccount(member view.Member) (persistence.Account, error) {
	account, err := a.Tx.Account(a.Actor.Guild, member.ID)
	if !errors.Is(err, persistence.ErrNotFound) {
		return account, err
	}
	returning, err := a.checkMayOpen(member)
	if err != nil {
		return account, err
	}
	if err := a.Tx.OpenAccount(a.Actor.Guild, member.ID, member.Name); err != nil {
		return account, err
	}
	if err := a.Tx.SetUsername(a.Actor.Guild, member.ID, member.Username); err != nil {
		return account, err
	}
	account = persistence.Account{Guild: a.Actor.Guild, User: member.ID, Name: member.Name, Username: member.Username}
	if returning {
		return account, a.readmit(member.ID)
	}
	account.Balance, err = a.Award(account, a.Settings.StartingCredits, persistence.ForWelcome, "")
	return account, err
}

// MemberOf reads the stored name of a member who has an account. One who is being erased is given as the former member that they are becoming.
func MemberOf(r *persistence.Reader, guild id.Guild, user id.User) (view.Member, error) {
	account, err := r.Account(guild, user)
	if errors.Is(err, persistence.ErrNotFound) {
		anonymous, err := r.Replacement(guild, user)
		return view.Member{ID: anonymous}, err
	}
	return view.Member{ID: user, Name: account.Name, Username: account.Username}, err
}
