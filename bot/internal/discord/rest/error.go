package rest

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Code is one of Discord's JSON error codes.
type Code int

const (
	UnknownChannel      Code = 10003
	UnknownMember       Code = 10007
	UnknownMessage      Code = 10008
	TooManyEdits        Code = 30046
	TooLarge            Code = 40005
	AlreadyAcknowledged Code = 40060
	MissingAccess       Code = 50001
	MissingPermissions  Code = 50013
	ThreadArchived      Code = 50083
	ThreadLocked        Code = 160005
)

// Error is a failed request. Unlike discordgo's errors it never holds the URL, where a token may be.
type Error struct {
	Status     int // 0 when there was no usable answer
	Code       Code
	RetryAfter time.Duration
	Retried    bool // an earlier attempt may have reached Discord
	detail     string
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return e.detail
	}
	return fmt.Sprintf("Discord answered %d: %.500s", e.Status, e.detail)
}

// Passing reports whether the same request may succeed later.
func (e *Error) Passing() bool {
	return e.Status == 0 || e.Status == http.StatusTooManyRequests || e.Status >= http.StatusInternalServerError
}

// Is reports whether err is Discord's refusal with one of these codes.
func Is(err error, codes ...Code) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(codes, failure.Code)
}

// RetryAfter is how long Discord asks to be left alone, or 0 if err is no rate limit.
func RetryAfter(err error) time.Duration {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.RetryAfter
	}
	return 0
}

// Unreachable reports whether err says that a message is gone, or that the bot may no longer touch it.
func Unreachable(err error) bool {
	return Is(err, UnknownChannel, UnknownMessage, MissingAccess, MissingPermissions, ThreadLocked)
}

func describe(err error) error {
	if err == nil {
		return nil
	}
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		return &Error{Status: http.StatusTooManyRequests, RetryAfter: limited.RetryAfter, detail: limited.Message}
	}
	if refused, ok := errors.AsType[*discordgo.RESTError](err); ok {
		failure := &Error{Status: refused.Response.StatusCode, detail: string(refused.ResponseBody)}
		if refused.Message != nil {
			failure.Code = Code(refused.Message.Code)
		} else {
			failure.detail = "a page that is not Discord's JSON" // a proxy's error page may repeat the URL
		}
		return failure
	}
	if transport, ok := errors.AsType[*url.Error](err); ok {
		return &Error{detail: transport.Err.Error()}
	}
	if errors.Is(err, discordgo.ErrUnauthorized) {
		return &Error{Status: http.StatusUnauthorized, detail: "unauthorized"}
	}
	return &Error{detail: "a bad gateway, or an answer that could not be read"}
}
