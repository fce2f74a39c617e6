package host

import (
	"errors"
	"time"

	"arbalest/bot/internal/view"
	"arbalest/games/credit"
	"arbalest/games/wumpus"
)

// Code is why an action was refused. Each has a message in the catalogue.
type Code string

const (
	Busy          Code = "busy"
	TooFast       Code = "too_fast"
	Redelivered   Code = "redelivered"
	Repeated      Code = "repeated"
	Stale         Code = "stale"
	Ended         Code = "ended"
	UnknownGame   Code = "unknown_game"
	UnknownChoice Code = "unknown_choice"

	TooLittle    Code = "too_little"
	OverMaxBet   Code = "over_max_bet"
	OverCap      Code = "over_cap"
	CannotPay    Code = "cannot_pay"
	DailyClaimed Code = "daily_claimed"
	DailyOff     Code = "daily_off"
	WalletFull   Code = "wallet_full"
	GiftToSelf   Code = "gift_to_self"
	GiftOverCap  Code = "gift_over_cap"

	BadClientSeed   Code = "bad_client_seed"
	NextSeedUnshown Code = "next_seed_unshown"

	NoHunt      Code = "no_hunt"
	HuntRunning Code = "hunt_running"
	NotYourHunt Code = "not_your_hunt"
	NotYourQuit Code = "not_your_quit"
	NoTunnel    Code = "no_tunnel"
	NotARoom    Code = "not_a_room"
	PathLength  Code = "path_length"
	TooTired    Code = "too_tired"

	NoBattle      Code = "no_battle"
	BattleRunning Code = "battle_running"
	BetsClosed    Code = "bets_closed"
	StarterFirst  Code = "starter_first"

	PageOff         Code = "page_off"
	TooManyChannels Code = "too_many_channels"
	TooManyWatches  Code = "too_many_watches"
)

// Refusal is an error that the player can mend. Nothing was changed.
// It sets the fields that its Code's message uses.
type Refusal struct { //nolint:errname // players meet it as a refusal, not a fault
	Code    Code
	Amount  credit.Cents
	Limit   credit.Cents
	Member  view.Member
	Room    wumpus.Room // where the hunter stands
	Text    string      // the player's own input
	Until   time.Time
	Current view.Match // what a stale control should have shown
}

func (r *Refusal) Error() string { return "refused: " + string(r.Code) }

// Refused reports whether err is a refusal with this code.
func Refused(err error, code Code) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Code == code
}
