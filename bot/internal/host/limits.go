package host

import (
	"context"
	"errors"
	"slices"

	"arbalest/bot/internal/view"
	"arbalest/games/credit"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

const (
	GameOff       Code = "game_off"
	GiftsOff      Code = "gifts_off"
	OverGiftLimit Code = "over_gift_limit" // Member, Limit, Until
	OverMaxStake  Code = "over_max_stake"  // Limit
)

// Game is what an admin can turn off. Battles include duels.
type Game string

const (
	Slots   Game = "slots"
	Hunts   Game = "wumpus"
	Battles Game = "battle"
)

func Games() []Game { return []Game{Slots, Hunts, Battles} }

// GameSwitch is a game turned on or off in a channel and its threads, or with channel 0 by default.
type GameSwitch = persistence.GameSwitch

// SwitchGames turns games on or off in a channel, or with channel 0 everywhere, and lists the server's switches.
// Games in progress play on. The caller checks that the actor is an admin.
func (h *Host) SwitchGames(ctx context.Context, actor Actor, channel id.Channel, games []Game, on bool) ([]GameSwitch, error) {
	return act(ctx, h, actor, func(a *action) ([]GameSwitch, error) {
		for _, game := range games {
			if !slices.Contains(Games(), game) {
				return nil, &Refusal{Code: UnknownChoice, Text: string(game)}
			}
			if err := a.tx.SetGameSwitch(actor.Guild, GameSwitch{Channel: channel, Game: string(game), Allowed: on}); err != nil {
				return nil, err
			}
		}
		return a.tx.GameSwitches(actor.Guild)
	})
}

func (h *Host) GameSwitches(ctx context.Context, guild id.Guild) ([]GameSwitch, error) {
	return look(ctx, h, func(r *persistence.Reader) ([]GameSwitch, error) { return r.GameSwitches(guild) })
}

func (a *action) checkAllowed(game Game) error {
	allowed, err := a.tx.GameAllowed(a.actor.Guild, a.actor.Channel, a.actor.Parent, string(game))
	if err == nil && !allowed {
		return &Refusal{Code: GameOff}
	}
	return err
}

func (a *action) checkMaxStake(total credit.Cents) error {
	if most := a.settings.MaxStake; most != nil && total > *most {
		return &Refusal{Code: OverMaxStake, Limit: *most}
	}
	return nil
}

const giftAllowance = "gifts"

// checkGiftLimit refuses an amount that would be too much even as the day's only gift.
func (a *action) checkGiftLimit(giver view.Member, amount credit.Cents) error {
	if limit := a.settings.GiftLimit; limit != nil && amount > *limit {
		return a.overGiftLimit(giver)
	}
	return nil
}

// spendGifts counts what a member passes to another, as a gift or as a duel's stake, against the day's limit.
func (a *action) spendGifts(giver view.Member, amount credit.Cents) error {
	limit := a.settings.GiftLimit
	if limit == nil {
		return nil
	}
	err := a.tx.Use(persistence.Allowance{Kind: giftAllowance, PerDay: int64(*limit)}, a.actor.Guild, giver.ID, a.cause.At, int64(amount))
	if errors.Is(err, persistence.ErrUsedUp) {
		return a.overGiftLimit(giver)
	}
	return err
}

func (a *action) overGiftLimit(giver view.Member) error {
	if *a.settings.GiftLimit == 0 {
		return &Refusal{Code: GiftsOff}
	}
	return &Refusal{Code: OverGiftLimit, Member: giver, Limit: *a.settings.GiftLimit, Until: a.tomorrow()}
}
