package host

import (
	"errors"
	"time"

	"arbalest/bot/internal/view"
	"arbalest/games/credit"
	"arbalest/persistence"
	"arbalest/persistence/id"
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

	Unavailable Code = "unavailable"
	DiskFull    Code = "disk_full"
	Uncertain   Code = "uncertain"

	TooLittle    Code = "too_little"
	OverCap      Code = "over_cap"
	CannotPay    Code = "cannot_pay"
	DailyClaimed Code = "daily_claimed"
	DailyOff     Code = "daily_off"
	WalletFull   Code = "wallet_full"
	GiftToSelf   Code = "gift_to_self"
	GiftOverCap  Code = "gift_over_cap"

	BadClientSeed   Code = "bad_client_seed"
	NextSeedUnshown Code = "next_seed_unshown"

	PageOff           Code = "page_off"
	TooManyChannels   Code = "too_many_channels"
	TooManyLiveBoards Code = "too_many_watches"
)

// Refusal is an error that is explained to the player. Nothing was changed, unless it is Uncertain.
// Set the fields that the message of its Code uses.
type Refusal struct { //nolint:errname // players meet it as a refusal, not a fault
	Code    Code
	Amount  credit.Cents
	Limit   credit.Cents
	Member  view.Member
	Game    view.Kind
	Channel id.Channel
	Text    string // the player's own input
	Got     int    // how many of something the player gave
	Want    int    // how many they should have given
	Until   time.Time
	// Fields has further pairs of a field's name and its text, for a message of one game. They are not escaped, so never put a player's input here.
	Fields  []string
	Current view.Match // the match as it stands, if a stale button was pressed
	// ChannelTaken means that a start was refused only because of another game in the channel.
	ChannelTaken bool

	cause error // the database's error, if that is the reason
}

func (r *Refusal) Error() string {
	if r.cause != nil {
		return r.cause.Error()
	}
	return "refused: " + string(r.Code)
}

func (r *Refusal) Unwrap() error { return r.cause }

var databaseErrors = map[error]Code{
	persistence.ErrBusy: Busy, persistence.ErrUnavailable: Unavailable, persistence.ErrDisk: DiskFull, persistence.ErrUncertain: Uncertain,
}

// refuseDatabaseError turns a failure of the database itself, which the store has already logged, into a refusal.
func refuseDatabaseError(err error) error {
	if err == nil {
		return nil
	}
	for target, code := range databaseErrors {
		if errors.Is(err, target) {
			return &Refusal{Code: code, cause: err}
		}
	}
	return err
}

// Refused reports whether err is a refusal with this code.
func Refused(err error, code Code) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Code == code
}

// RefuseMissing turns persistence.ErrNotFound into a refusal with this code. Other errors pass through.
func RefuseMissing(err error, code Code) error {
	if errors.Is(err, persistence.ErrNotFound) {
		return &Refusal{Code: code}
	}
	return err
}

// IgnoreNotFound turns persistence.ErrNotFound into nil. Other errors pass through.
func IgnoreNotFound(err error) error {
	if errors.Is(err, persistence.ErrNotFound) {
		return nil
	}
	return err
}

// RefuseWithMember returns the refusal with its Member set to this user, under their stored name.
func (a *Action) RefuseWithMember(user id.User, refusal Refusal) (err error) {
	if refusal.Member, err = MemberOf(&a.Tx.Reader, a.Actor.Guild, user); err != nil {
		return err
	}
	return &refusal
}
