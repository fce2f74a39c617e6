package voice

import (
	"errors"
	"fmt"
)

// Reason is why a connection ended, or never began.
type Reason string

const (
	Closed Reason = "closed" // by the caller
	// Kicked is also how Discord ends the old connection of a bot that was
	// moved, or whose main gateway session was lost.
	Kicked         Reason = "kicked"
	RateLimited    Reason = "rate_limited"
	CallEnded      Reason = "call_ended" // the channel is gone, or has a new server
	SessionExpired Reason = "session_expired"
	Unreachable    Reason = "unreachable"
	BrokenGroup    Reason = "broken_group"
	Incompatible   Reason = "incompatible" // one side cannot accept what the other speaks
	BadEndpoint    Reason = "bad_endpoint"
)

// Step is what the caller should do about an ending. Whatever it is, a later
// voice server update from the main gateway is to be obeyed.
type Step uint8

const (
	// GiveUp means to say why and stay out.
	GiveUp Step = iota
	// AwaitServer means that a voice server update may follow by itself.
	AwaitServer
	// Rejoin means to ask the main gateway for a new session. The new Conn
	// knows nothing of this one, so the caller limits how often.
	Rejoin
)

func (r Reason) Next() Step {
	switch r {
	case CallEnded:
		return AwaitServer
	case SessionExpired, Unreachable:
		return Rejoin
	default:
		return GiveUp
	}
}

// Error is the end of a connection. It never holds a token or a key.
type Error struct {
	Reason Reason
	Code   int // the server's close code, if it gave one
	cause  error
}

func (e *Error) Error() string {
	text := "voice: " + string(e.Reason)
	if e.Code != 0 {
		text += fmt.Sprintf(" (close code %d)", e.Code)
	}
	if e.cause != nil {
		text += ": " + e.cause.Error()
	}
	return text
}

func (e *Error) Unwrap() error { return e.cause }

func because(reason Reason, cause error) *Error { return &Error{Reason: reason, cause: cause} }

// asError takes whatever has no reason of its own for a fault of the network.
func asError(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	return because(Unreachable, err)
}

const (
	firstDiscordCode    = 4000
	closeBadToken       = 4004
	closeSessionInvalid = 4006
	closeSessionTimeout = 4009
	closeNoServer       = 4011
	closeDisconnected   = 4014
	closeServerCrashed  = 4015
	closeDAVERequired   = 4017
	closeRateLimited    = 4021
	closeCallEnded      = 4022
)

// closedWith leaves out the server's own words, which could repeat the token.
func closedWith(code int) *Error {
	reason := Incompatible
	switch code {
	case closeBadToken, closeSessionInvalid, closeSessionTimeout, closeNoServer:
		reason = SessionExpired
	case closeDisconnected:
		reason = Kicked
	case closeRateLimited:
		reason = RateLimited
	case closeCallEnded:
		reason = CallEnded
	}
	if code < firstDiscordCode || code == closeServerCrashed {
		reason = Unreachable
	}
	return &Error{Reason: reason, Code: code}
}
