package server

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"sync"

	"arbalest/bot/internal/crossbow/page"
	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/crossbow/socket"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
	"arbalest/bot/internal/text"
)

// goodbyeError ends a connection, and is sent to the bridge as its goodbye.
type goodbyeError struct {
	Reason  protocol.Reason
	Message string // for a developer, or already in the bridge's language
	key     string // of the sentence for a player, in place of Message
}

func (e *goodbyeError) Error() string {
	return fmt.Sprintf("goodbye, %s: %s", e.Reason, cmp.Or(e.key, e.Message))
}

//go:embed messages
var messages embed.FS

var catalogue = sync.OnceValue(func() *text.Catalogue { return text.NewCatalogue(messages) })

func unavailable(key string) error {
	return &goodbyeError{Reason: protocol.Unavailable, key: key}
}

func badMessage(cause error) error {
	return &goodbyeError{Reason: protocol.BadMessage, Message: fmt.Sprintf("%.120s", cause)}
}

// closeWithGoodbye closes the link. It first sends a goodbye, unless the link itself has failed.
func (c *client) closeWithGoodbye(why error, log *slog.Logger) {
	defer c.Close()
	if !errors.Is(why, socket.ErrClosed) {
		_ = c.Send(goodbyeFor(why, c.words(), log)) // the bridge may have gone
	}
}

func goodbyeFor(why error, words *text.Printer, log *slog.Logger) protocol.Goodbye {
	if errors.Is(why, page.ErrBadMessage) || errors.Is(why, socket.ErrTooFast) {
		why = badMessage(why)
	}
	if goodbye, ok := errors.AsType[*goodbyeError](why); ok && goodbye.key != "" {
		return protocol.Goodbye{Reason: goodbye.Reason, Message: words.Say(goodbye.key)}
	} else if ok {
		return protocol.Goodbye{Reason: goodbye.Reason, Message: goodbye.Message}
	}
	refusal := refusalOf(why, log)
	switch refusal.Code {
	case hunt.NotPaired:
		return protocol.Goodbye{Reason: protocol.Revoked}
	case hunt.Reserved:
		return protocol.Goodbye{Reason: protocol.Unavailable, Message: words.Say("bridge.reserved", "Name", refusal.Member.Name)}
	case pairing.TooManyCrossbows:
		return protocol.Goodbye{Reason: protocol.Unavailable, Message: words.Say("refusal.too_many_crossbows")}
	default:
		return protocol.Goodbye{Reason: protocol.Unavailable}
	}
}

func (s *session) answer(intent protocol.Intent, err error) protocol.Answer {
	if err == nil {
		return protocol.Answer{ID: intent.ID}
	}
	refusal := refusalOf(err, s.Log)
	answer := protocol.Answer{ID: intent.ID, Refusal: s.classify(refusal)}
	answer.Message = s.client.words().Say("bridge."+string(answer.Refusal), "Name", refusal.Member.Name)
	if refusal.Code == hunt.TooTired || refusal.Code == hunt.OneRoom || refusal.Code == hunt.ByBallot || refusal.Code == host.GameOff {
		answer.Message = s.client.words().Say("bridge." + string(refusal.Code))
	}
	return answer
}

func (s *session) classify(refusal *host.Refusal) protocol.Refusal {
	switch refusal.Code {
	case hunt.HuntRunning, hunt.NotYourHunt:
		if refusal.Member.ID == s.crossbow.Member.ID {
			return protocol.Stale
		}
		return protocol.Occupied
	case host.Stale, host.Ended, host.UnknownGame, host.Redelivered:
		return protocol.Stale
	case hunt.NoTunnel, hunt.NotARoom, hunt.PathLength, hunt.OneRoom, hunt.TooTired:
		return protocol.Illegal
	case hunt.NotPaired, hunt.ByBallot, host.GameOff:
		return protocol.Denied
	case host.Busy, host.Unavailable, host.DiskFull, host.TooFast, host.SeasonEnding:
		return protocol.Busy
	default:
		return protocol.Failed
	}
}

// refusalOf logs the bot's own faults, which have no code and are not for a bridge to read.
func refusalOf(err error, log *slog.Logger) *host.Refusal {
	if refusal, ok := errors.AsType[*host.Refusal](err); ok {
		return refusal
	}
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return &host.Refusal{Code: host.Busy}
	}
	log.Error("cannot serve a crossbow", "cause", err)
	return &host.Refusal{}
}
