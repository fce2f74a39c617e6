package host

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"arbalest/bot/internal/view"
	"arbalest/games/fair"
	"arbalest/persistence"
)

// MaxClientSeed is the most characters in a client seed.
const MaxClientSeed = 64

// Seeds shows the actor's seeds. It also reveals their latest retired pair that was used and is older than pair number before.
// The actor has then seen the hash of their next seed, so they may choose a client seed.
func (h *Host) Seeds(ctx context.Context, actor Actor, before int64) (view.Seeds, error) {
	return Act(ctx, h, actor, func(a *Action) (view.Seeds, error) {
		live, err := a.seedPairToShow()
		if err != nil {
			return view.Seeds{}, err
		}
		if err := a.Tx.ShowNextSeed(live); err != nil {
			return view.Seeds{}, err
		}
		// The number comes from a button, so min keeps a forged one from revealing the live pair.
		old, err := a.Tx.SpunSeedPair(live.Guild, live.User, min(before, live.Generation))
		if err != nil {
			return seedsView(live), IgnoreNotFound(err)
		}
		return a.reveal(live, old)
	})
}

// Rotate reveals the actor's server seed and moves on to the next. If client is empty, the client seed stays as it is.
func (h *Host) Rotate(ctx context.Context, actor Actor, client string) (view.Seeds, error) {
	if utf8.RuneCountInString(client) > MaxClientSeed || strings.ContainsFunc(client, cannotBeCopied) {
		return view.Seeds{}, &Refusal{Code: BadClientSeed}
	}
	return Act(ctx, h, actor, func(a *Action) (view.Seeds, error) {
		old, err := a.seedPairToShow()
		if err != nil {
			return view.Seeds{}, err
		}
		fresh := old
		if client != "" {
			// Otherwise the operator could pick the server seed to suit the client's.
			if !old.NextShown {
				return view.Seeds{}, &Refusal{Code: NextSeedUnshown}
			}
			fresh.Client = client
		}
		fresh.Generation, fresh.Server, fresh.Nonce, fresh.NextShown = old.Generation+1, old.Next, 0, true
		if fresh.Next, err = fair.NewSeed(a.entropy); err != nil {
			return view.Seeds{}, err
		}
		if err := a.Tx.AddSeedPair(fresh); err != nil {
			return view.Seeds{}, err
		}
		return a.reveal(fresh, old)
	})
}

// cannotBeCopied reports whether a character could not be copied exactly from the code block that shows a client seed.
func cannotBeCopied(r rune) bool { return !unicode.IsPrint(r) || r == '`' }

// seedPairToShow is SeedPair for an action that is not play. It opens a newcomer's account, but not a former member's.
func (a *Action) seedPairToShow() (persistence.SeedPair, error) {
	_, err := a.Tx.Account(a.Actor.Guild, a.Actor.Member.ID)
	if errors.Is(err, persistence.ErrNotFound) {
		if erased, err := hasErased(&a.Tx.Reader, a.Actor.Guild, a.Actor.Member.ID); erased || err != nil {
			return persistence.SeedPair{}, cmp.Or[error](err, &Refusal{Code: NoSeeds})
		}
		_, err = a.Account(a.Actor.Member)
	}
	if err != nil {
		return persistence.SeedPair{}, err
	}
	return a.SeedPair()
}

// SeedPair finds the actor's live pair of seeds, or makes their first.
func (a *Action) SeedPair() (persistence.SeedPair, error) {
	user := a.Actor.Member.ID
	pair, err := a.Tx.LiveSeedPair(a.Actor.Guild, user)
	if !errors.Is(err, persistence.ErrNotFound) {
		return pair, err
	}
	// The first client seed is the member's id: a text that the operator did not choose.
	return a.addWithNewSeeds(persistence.SeedPair{Guild: a.Actor.Guild, User: user, Generation: 1, Client: user.String()})
}

// addWithNewSeeds draws the pair's server seed and the one that will follow it, and stores the pair.
func (a *Action) addWithNewSeeds(pair persistence.SeedPair) (_ persistence.SeedPair, err error) {
	if pair.Server, err = fair.NewSeed(a.entropy); err != nil {
		return pair, err
	}
	if pair.Next, err = fair.NewSeed(a.entropy); err != nil {
		return pair, err
	}
	return pair, a.Tx.AddSeedPair(pair)
}

func seedsView(live persistence.SeedPair) view.Seeds {
	return view.Seeds{Pair: live.Generation, Hash: live.Server.Hash(), Client: live.Client, Nonce: live.Nonce, NextHash: live.Next.Hash()}
}

func (a *Action) reveal(live, old persistence.SeedPair) (view.Seeds, error) {
	seeds := seedsView(live)
	seeds.Retired = &view.RetiredSeed{Pair: old.Generation, Seed: old.Server.Reveal(), Hash: old.Server.Hash(), Client: old.Client, Spins: old.Nonce}
	_, err := a.Tx.SpunSeedPair(old.Guild, old.User, old.Generation)
	seeds.Retired.Earlier = err == nil
	return seeds, IgnoreNotFound(err)
}
