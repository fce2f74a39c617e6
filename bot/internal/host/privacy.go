package host

import (
	"context"
	"maps"
	"slices"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

const (
	NotAMember   Code = "not_a_member"
	StakeHeld    Code = "stake_held"    // sets Amount, Game and Channel
	StillPlaying Code = "still_playing" // sets Game and Channel
	BeingErased  Code = "being_erased"
	NoWallet     Code = "no_wallet" // sets Member
	NoSeeds      Code = "no_seeds"
)

// Erasable previews Erase: it returns the wallet that the actor would lose, or the refusal that Erase would give.
func (h *Host) Erasable(ctx context.Context, actor Actor) (view.Wallet, error) {
	account, err := Read(ctx, h, func(r *persistence.Reader) (persistence.Account, error) { return erasable(r, actor) })
	return view.Wallet{Member: actor.Member, Balance: account.Balance}, err
}

func erasable(r *persistence.Reader, actor Actor) (persistence.Account, error) {
	account, err := r.Account(actor.Guild, actor.Member.ID)
	if err != nil {
		return account, IgnoreNotFound(err) // a member with no account may still have moves in another's match
	}
	if err := checkPurchasesSettled(r, actor.Guild, actor.Member.ID); err != nil {
		return account, err
	}
	code, inTheWay := StillPlaying, r.PlaysIn
	if account.Held > 0 {
		code, inTheWay = StakeHeld, r.StakesIn
	}
	open, err := inTheWay(actor.Guild, actor.Member.ID)
	if len(open) > 0 {
		return account, &Refusal{Code: code, Amount: account.Held, Game: view.Kind(open[0].Kind), Channel: open[0].Channel}
	}
	return account, err
}

// Erase returns the actor's credits to the house, and takes their name off everything that the server shows.
// It reports whether their id is gone from every row too. A long history takes more transactions, which FinishErasures runs.
func (h *Host) Erase(ctx context.Context, actor Actor) (finished bool, _ error) {
	actor.EvenIfBanned = true
	finished, err := Act(ctx, h, actor, func(a *Action) (bool, error) {
		if err := a.beginErasure(); err != nil {
			return false, err
		}
		return a.Tx.EraseSome(actor.Guild, actor.Member.ID)
	})
	if err != nil {
		return false, err
	}
	h.noteKeysDeleted(actor.Guild, actor.Member.ID)
	return finished, nil
}

func (a *Action) beginErasure() error {
	guild, user := a.Actor.Guild, a.Actor.Member.ID
	account, err := erasable(&a.Tx.Reader, a.Actor)
	if err == nil && account.Balance > 0 {
		err = a.postFromHouse(persistence.Transfer{Cause: a.Cause, Reason: persistence.ForErasure}, user, -account.Balance)
	}
	if err != nil {
		return err
	}
	if err := a.revokeTemporaryRoles(user); err != nil {
		return err
	}
	// A narrator that they called leaves with them.
	narrator, err := a.Tx.Narrator(guild)
	a.notice.Narrator = narrator.Starter == user
	if IgnoreNotFound(err) != nil {
		return err
	}
	keep, err := a.scoresBelowStart(user)
	if err != nil {
		return err
	}
	return a.Tx.BeginErasure(guild, user, a.Today().Date.UTC(), keep)
}

// scoresBelowStart finds the member's scores that would rise if they began again as a newcomer.
func (a *Action) scoresBelowStart(user id.User) (persistence.Scores, error) {
	scores := persistence.Scores{}
	for _, game := range a.games {
		for board, start := range game.StartingScores {
			record, err := a.Record(board, user)
			if err != nil {
				return nil, err
			}
			if record.Score > 0 && record.Score < start {
				scores[string(board)] = record.Score
			}
		}
	}
	return scores, nil
}

// ErasingGuilds lists the shard's servers for which FinishErasures has work to do.
func (s *ShardHost) ErasingGuilds(ctx context.Context) ([]id.Guild, error) {
	return s.guilds(ctx, func(r *persistence.Reader) ([]id.Guild, error) {
		unfinished, err := r.UnfinishedErasures()
		return slices.Sorted(maps.Keys(unfinished)), err
	})
}

// FinishErasures does what Erase has left undone in a server, one batch to a transaction, continuing after any interruption.
// It sends no notice, because no batch changes what is shown.
func (h *Host) FinishErasures(ctx context.Context, guild id.Guild) error {
	unfinished, err := Read(ctx, h, (*persistence.Reader).UnfinishedErasures)
	for _, user := range unfinished[guild] {
		for done := false; err == nil && !done; {
			err = h.write(ctx, guild, func(tx *persistence.Tx) (err error) {
				done, err = tx.EraseSome(guild, user)
				return err
			})
		}
	}
	return err
}

// OnKeysDeleted adds, before play begins, a listener that Erase and Ban call once the keys of a member's devices are deleted. The listener may block.
func (h *Host) OnKeysDeleted(listener func(id.Guild, id.User)) {
	h.onKeysDeleted = append(h.onKeysDeleted, listener)
}

func (h *Host) noteKeysDeleted(guild id.Guild, user id.User) {
	for _, listener := range h.onKeysDeleted {
		listener(guild, user)
	}
}

// Scrub overwrites what has been deleted in the database's files.
func (h *Host) Scrub(ctx context.Context) error { return h.store.Scrub(ctx) }
