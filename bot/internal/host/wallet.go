package host

import (
	"context"
	"errors"

	"arbalest/bot/internal/view"
	"arbalest/games/credit"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

var dailyAllowance = persistence.Allowance{Kind: "daily", PerDay: 1}

// Wallet shows a member's credits. Asking for one's own opens it, unless one has deleted one's data; asking for another's does not.
func (h *Host) Wallet(ctx context.Context, actor Actor, of view.Member) (view.Wallet, error) {
	wallet, err := Read(ctx, h, func(r *persistence.Reader) (view.Wallet, error) { return h.readWallet(r, actor.Guild, of) })
	if err != nil || !wallet.Unopened || of.ID != actor.Member.ID {
		return wallet, err
	}
	return Act(ctx, h, actor, func(a *Action) (view.Wallet, error) {
		// They may have deleted their data since the read.
		if wallet, err := h.readWallet(&a.Tx.Reader, actor.Guild, of); err != nil || !wallet.Unopened {
			return wallet, err
		}
		account, err := a.Account(of)
		return view.Wallet{Member: of, Balance: account.Balance, Held: account.Held}, err
	})
}

// readWallet shows a member who has deleted their data as having nothing, because they get no starting credits again.
func (h *Host) readWallet(r *persistence.Reader, guild id.Guild, of view.Member) (view.Wallet, error) {
	if account, err := r.Account(guild, of.ID); !errors.Is(err, persistence.ErrNotFound) {
		return view.Wallet{Member: of, Balance: account.Balance, Held: account.Held}, err
	}
	if erased, err := hasErased(r, guild, of.ID); erased || err != nil {
		return view.Wallet{Member: of}, err
	}
	stored, err := r.Guild(guild)
	return view.Wallet{Member: of, Balance: h.settingsOf(stored).StartingCredits, Unopened: true}, err
}

// Daily pays the day's credits.
func (h *Host) Daily(ctx context.Context, actor Actor) (view.Daily, error) {
	return Act(ctx, h, actor, func(a *Action) (view.Daily, error) {
		due := a.Settings.DailyCredits
		if due == 0 {
			return view.Daily{}, &Refusal{Code: DailyOff}
		}
		account, err := a.Account(actor.Member)
		if err != nil {
			return view.Daily{}, err
		}
		switch err := a.Use(dailyAllowance, actor.Member.ID, 1); {
		case errors.Is(err, persistence.ErrUsedUp):
			return view.Daily{}, a.refuseUntilRenewal(dailyAllowance.Kind, actor.Member.ID, Refusal{Code: DailyClaimed})
		case err != nil:
			return view.Daily{}, err
		case account.Room() == 0:
			return view.Daily{}, &Refusal{Code: WalletFull, Limit: credit.Max}
		}
		paid, err := a.Award(account, due, persistence.ForDaily, "")
		return view.Daily{Member: actor.Member, Paid: paid, Clipped: due - paid, Balance: account.Balance + paid, Next: a.Today().End}, err
	})
}

// Give moves whole credits to another member, all or nothing.
func (h *Host) Give(ctx context.Context, actor Actor, to view.Member, credits int64) (view.Gift, error) {
	return Act(ctx, h, actor, func(a *Action) (view.Gift, error) {
		if to.ID == actor.Member.ID {
			return view.Gift{}, &Refusal{Code: GiftToSelf}
		}
		if err := a.CheckAccountAge(actor.Member, TooNewToGive); err != nil {
			return view.Gift{}, err
		}
		giver, taker, err := a.Accounts(actor.Member, to)
		if err != nil {
			return view.Gift{}, err
		}
		amount, err := CheckSpending(giver, credits)
		if err != nil {
			return view.Gift{}, err
		}
		if amount > taker.Room() {
			return view.Gift{}, &Refusal{Code: GiftOverCap, Member: to, Limit: credit.Max}
		}
		if err := a.UseGiftAllowance(actor.Member, amount); err != nil {
			return view.Gift{}, err
		}
		_, err = a.Tx.Post(persistence.Transfer{
			Cause: a.Cause, Reason: persistence.ForGift,
			Postings: []persistence.Posting{persistence.Wallet(giver.User, -amount), persistence.Wallet(taker.User, amount)},
		})
		return view.Gift{From: actor.Member, To: to, Amount: amount}, err
	})
}

// Accounts is Account for the actor and a member whom they chose. It stores that member's name if it has changed,
// since they may never have used the bot themselves.
func (a *Action) Accounts(actor, chosen view.Member) (first, second persistence.Account, err error) {
	if first, err = a.Account(actor); err == nil {
		second, err = a.Account(chosen)
	}
	if err == nil && second.Name != chosen.Name {
		second.Name, second.Username, second.Hidden = chosen.Name, chosen.Username, false
		err = a.notePresent(chosen)
	}
	return first, second, err
}

// CheckSpending refuses whole credits that the account cannot spend, and otherwise returns them in cents.
func CheckSpending(account persistence.Account, credits int64) (credit.Cents, error) {
	amount, err := checkAmount(credits)
	if err == nil && amount > account.Balance {
		return 0, &Refusal{Code: CannotPay, Amount: amount, Limit: account.Balance}
	}
	return amount, err
}

// checkAmount refuses whole credits that are under one or over the cap, and otherwise returns them in cents.
func checkAmount(credits int64) (credit.Cents, error) {
	amount, ok := credit.Whole(credits)
	switch {
	case credits < 1:
		return 0, &Refusal{Code: TooLittle}
	case !ok:
		return 0, &Refusal{Code: OverCap, Limit: credit.Max}
	}
	return amount, nil
}

// Award pays from the house as much of amount as fits under the cap on balances, and returns what it paid.
func (a *Action) Award(to persistence.Account, amount credit.Cents, reason persistence.Reason, match id.Match) (credit.Cents, error) {
	paid := min(amount, to.Room())
	if paid == 0 {
		return 0, nil
	}
	return paid, a.postFromHouse(persistence.Transfer{Cause: a.Cause, Reason: reason, Match: match}, to.User, paid)
}

// postFromHouse moves credits from the house to a wallet, or if change is negative the other way.
func (a *Action) postFromHouse(transfer persistence.Transfer, user id.User, change credit.Cents) error {
	transfer.Postings = []persistence.Posting{persistence.House(-change), persistence.Wallet(user, change)}
	_, err := a.Tx.Post(transfer)
	return err
}

// History is one page of the changes to the actor's wallet, newest first.
func (h *Host) History(ctx context.Context, actor Actor, page int) (view.History, error) {
	return Read(forPage(ctx, page), h, func(r *persistence.Reader) (view.History, error) {
		return readHistory(r, actor.Guild, actor.Member.ID, pageSize, page)
	})
}

func readHistory(r *persistence.Reader, guild id.Guild, user id.User, size, page int) (view.History, error) {
	entries, paging, err := paged(size, page, func(skip, limit int) ([]persistence.Entry, error) {
		return r.History(guild, user, skip, limit)
	})
	history := view.History{Paging: paging}
	for _, e := range entries {
		history.Entries = append(history.Entries, view.Entry{
			At: e.At, Reason: string(e.Reason), Match: e.Match, Kind: view.Kind(e.MatchKind), Stake: e.Stake, Note: e.Note,
			Actor: view.Member{ID: e.Actor, Name: e.ActorName}, Other: view.Member{ID: e.Other, Name: e.OtherName},
			Amount: e.Amount, Balance: e.Balance, Bet: e.Bet, SeedPair: e.Generation, Nonce: e.Nonce,
		})
	}
	return history, err
}
