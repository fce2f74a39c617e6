package host

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"arbalest/bot/internal/view"
	"arbalest/games/fair"
	"arbalest/persistence"
)

// MaxClientSeed is the most characters in a client seed.
const MaxClientSeed = 64

// Seeds shows the actor's slot seeds. From then on they may choose a client seed.
func (h *Host) Seeds(ctx context.Context, actor Actor) (view.Seeds, error) {
	return act(ctx, h, actor, func(a *action) (view.Seeds, error) {
		if _, err := a.account(actor.Member); err != nil {
			return view.Seeds{}, err
		}
		pairs, err := a.seedPairs(2)
		if err != nil {
			return view.Seeds{}, err
		}
		return seedsView(pairs), a.tx.ShowNextSeed(pairs[0])
	})
}

// Rotate reveals the actor's server seed and moves on to the next. An empty client keeps the old one.
func (h *Host) Rotate(ctx context.Context, actor Actor, client string) (view.Seeds, error) {
	if utf8.RuneCountInString(client) > MaxClientSeed || strings.ContainsFunc(client, cannotBeCopied) {
		return view.Seeds{}, &Refusal{Code: BadClientSeed}
	}
	return act(ctx, h, actor, func(a *action) (view.Seeds, error) {
		if _, err := a.account(actor.Member); err != nil {
			return view.Seeds{}, err
		}
		pairs, err := a.seedPairs(1)
		if err != nil {
			return view.Seeds{}, err
		}
		old, fresh := pairs[0], pairs[0]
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
		return seedsView([]persistence.SeedPair{fresh, old}), a.tx.AddSeedPair(fresh)
	})
}

// A seed is shown in a code block, from which it must come back exactly.
func cannotBeCopied(r rune) bool { return !unicode.IsPrint(r) || r == '`' }

// seedPairs is the actor's live pair, made if need be, and then retired ones.
func (a *action) seedPairs(limit int) ([]persistence.SeedPair, error) {
	user := a.actor.Member.ID
	pairs, err := a.tx.SeedPairs(a.actor.Guild, user, limit)
	if err != nil || len(pairs) > 0 {
		return pairs, err
	}
	// The first client seed is the member's id: a text that the operator did not choose.
	first := persistence.SeedPair{Guild: a.actor.Guild, User: user, Client: user.String()}
	if first.Server, err = fair.NewSeed(a.entropy); err != nil {
		return nil, err
	}
	if first.Next, err = fair.NewSeed(a.entropy); err != nil {
		return nil, err
	}
	return []persistence.SeedPair{first}, a.tx.AddSeedPair(first)
}

func seedsView(pairs []persistence.SeedPair) view.Seeds {
	live := pairs[0]
	seeds := view.Seeds{Hash: live.Server.Hash(), Client: live.Client, Nonce: live.Nonce, NextHash: live.Next.Hash()}
	if len(pairs) > 1 {
		old := pairs[1]
		seeds.Retired = &view.RetiredSeed{Seed: old.Server.Reveal(), Hash: old.Server.Hash(), Client: old.Client, Spins: old.Nonce}
	}
	return seeds
}
