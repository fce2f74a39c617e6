package bridge

import (
	"fmt"

	"arbalest/bot/internal/wire"
)

// DismissedError is the bot's goodbye.
type DismissedError struct{ wire.Goodbye }

const pairAgain = "run /crossbow pair in Discord and use the command that it gives"

var dismissals = map[wire.Reason]string{
	wire.BadCode:        "the pairing code is wrong, used or expired; " + pairAgain + ", or leave out --pair if this crossbow is paired already",
	wire.TooManyGuesses: "too many wrong pairing codes were tried; wait a few minutes, then " + pairAgain,
	wire.Revoked:        "this crossbow is no longer paired; " + pairAgain,
	wire.Replaced:       "another bridge has taken this one's place; stop that one before you start this one again",
	wire.BadVersion:     "this bridge and the bot speak different versions; update the older of the two",
}

func (e *DismissedError) Error() string {
	why, known := dismissals[e.Reason]
	if !known {
		why = "the bot hung up: " + string(e.Reason)
	}
	if e.Message == "" {
		return why
	}
	return fmt.Sprintf("%s (the bot says %q)", why, e.Message)
}
