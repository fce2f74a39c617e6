package dock

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/wire"
)

// farewell is a reason to hang up that the bridge is to be told.
type farewell wire.Goodbye

func (f *farewell) Error() string { return fmt.Sprintf("goodbye, %s: %s", f.Reason, f.Message) }

// A bridge's sentences are in English, like the rest of its output.
func say(key string) string { return text.English().Say(key) }

// dismiss says goodbye, if that can still be heard, and closes the link.
func dismiss(l link, why error, log *slog.Logger) {
	defer l.close()
	if _, told := errors.AsType[*farewell](why); told || !errors.Is(why, errLink) {
		_ = l.send(goodbye(why, log)) // the bridge may have gone
	}
}

func goodbye(why error, log *slog.Logger) wire.Goodbye {
	if told, ok := errors.AsType[*farewell](why); ok {
		return wire.Goodbye(*told)
	}
	refusal := refusalOf(why, log)
	switch refusal.Code {
	case host.NotPaired:
		return wire.Goodbye{Reason: wire.Revoked}
	case host.Reserved:
		return wire.Goodbye{Reason: wire.Unavailable, Message: text.English().Say("dock.reserved", "Name", refusal.Member.Name)}
	case host.TooManyCrossbows:
		return wire.Goodbye{Reason: wire.Unavailable, Message: say("refusal.too_many_crossbows")}
	default:
		return wire.Goodbye{Reason: wire.Unavailable}
	}
}

func (s *session) answer(intent wire.Intent, err error) wire.Answer {
	if err == nil {
		return wire.Answer{ID: intent.ID}
	}
	refusal := refusalOf(err, s.Log)
	answer := wire.Answer{ID: intent.ID, Refusal: s.classify(refusal)}
	answer.Message = text.English().Say("dock."+string(answer.Refusal), "Name", refusal.Member.Name)
	if refusal.Code == host.TooTired || refusal.Code == host.GameOff {
		answer.Message = say("dock." + string(refusal.Code))
	}
	return answer
}

func (s *session) classify(refusal *host.Refusal) wire.Refusal {
	switch refusal.Code {
	case host.HuntRunning, host.NotYourHunt:
		if refusal.Member.ID == s.crossbow.Member.ID {
			return wire.Stale
		}
		return wire.Occupied
	case host.Stale, host.Ended, host.UnknownGame, host.Redelivered:
		return wire.Stale
	case host.NoTunnel, host.NotARoom, host.PathLength, host.TooTired:
		return wire.Illegal
	case host.NotPaired, host.GameOff:
		return wire.Denied
	case host.Busy, host.Unavailable, host.DiskFull, host.TooFast, host.SeasonTurning:
		return wire.Busy
	default:
		return wire.Failed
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
