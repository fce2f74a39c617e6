package dock

import (
	"context"
	"errors"
	"fmt"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/wire"
)

// farewell is a reason to hang up that the bridge is to be told.
type farewell wire.Goodbye

func (f *farewell) Error() string { return fmt.Sprintf("goodbye, %s: %s", f.Reason, f.Message) }

func (d *Dock) sayGoodbye(socket *socket, why error) {
	if _, told := errors.AsType[*farewell](why); told || !errors.Is(why, errLink) {
		_ = socket.send(d.goodbye(why)) // the bridge may have gone
	}
}

func (d *Dock) goodbye(why error) wire.Goodbye {
	if told, ok := errors.AsType[*farewell](why); ok {
		return wire.Goodbye(*told)
	}
	refusal := d.refusalOf(why)
	switch refusal.Code {
	case host.NotPaired:
		return wire.Goodbye{Reason: wire.Revoked}
	case host.Reserved:
		return wire.Goodbye{Reason: wire.Unavailable, Message: d.words.Say("dock.reserved", "Name", refusal.Member.Name)}
	case host.TooManyCrossbows:
		return wire.Goodbye{Reason: wire.Unavailable, Message: d.words.Say("refusal.too_many_crossbows")}
	default:
		return wire.Goodbye{Reason: wire.Unavailable}
	}
}

func (s *session) answer(intent wire.Intent, err error) wire.Answer {
	if err == nil {
		return wire.Answer{ID: intent.ID}
	}
	refusal := s.refusalOf(err)
	answer := wire.Answer{ID: intent.ID, Refusal: s.classify(refusal)}
	answer.Message = s.words.Say("dock."+string(answer.Refusal), "Name", refusal.Member.Name)
	if refusal.Code == host.TooTired || refusal.Code == host.GameOff {
		answer.Message = s.words.Say("dock." + string(refusal.Code))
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
func (d *Dock) refusalOf(err error) *host.Refusal {
	if refusal, ok := errors.AsType[*host.Refusal](err); ok {
		return refusal
	}
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return &host.Refusal{Code: host.Busy}
	}
	d.Log.Error("cannot serve a crossbow", "cause", err)
	return &host.Refusal{}
}
