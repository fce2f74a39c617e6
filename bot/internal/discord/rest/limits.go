package rest

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// Discord allows 50 requests in a second, besides those made with an interaction's token.
	globalRate  = 40
	globalBurst = 10

	// Cloudflare bans an address that gets 10,000 answers of 401, 403 or 429 in ten minutes. This allows half.
	invalidBurst = 2500
	invalidEvery = 10 * time.Minute / invalidBurst

	// One request a minute does no harm, and finds out if a long ban has been lifted.
	longestGlobalHold = time.Minute
)

// scope is a value of X-RateLimit-Scope.
type scope string

const (
	everyRoute scope = "global"
	everyBot   scope = "shared" // not this bot's fault, so not held against it
)

// limits is what Discord allows the bot as a whole. It never holds back the answer to an interaction.
type limits struct {
	global, invalid *rate.Limiter

	mu    sync.Mutex
	until time.Time // of a global rate limit
}

func newLimits() *limits {
	return &limits{global: rate.NewLimiter(globalRate, globalBurst), invalid: rate.NewLimiter(rate.Every(invalidEvery), invalidBurst)}
}

// Share has the client use only its part of the token's limit, as other processes have the other shards.
func (c *Client) Share(owned, shards int) {
	owned = max(owned, 1)
	c.limits.global.SetLimit(rate.Limit(globalRate*owned) / rate.Limit(shards))
	c.limits.global.SetBurst(max(globalBurst*owned/shards, 1))
}

// admit waits for a request's place in the second. It does not wait out a hold, but says when to come back.
func (l *limits) admit(ctx context.Context) error {
	if err := l.held(); err != nil {
		return err
	}
	if l.global.Wait(ctx) != nil {
		return cmp.Or[error](ctx.Err(), holdBack(usualRetryAfter, "too many requests are waiting their turn"))
	}
	return l.held() // one may have begun meanwhile
}

func (l *limits) held() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if wait := time.Until(l.until); wait > 0 {
		return holdBack(wait, "the bot is still rate limited")
	}
	if l.nearBan() {
		return holdBack(longestGlobalHold, "so many requests were refused that Discord might ban this address")
	}
	return nil
}

func (l *limits) nearBan() bool { return l.invalid.Tokens() < 1 }

func (l *limits) note(failure *Error) {
	switch failure.Status {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests:
		if failure.scope != everyBot {
			l.invalid.Allow()
		}
	}
	if failure.scope == everyRoute {
		l.mu.Lock()
		defer l.mu.Unlock()
		if until := time.Now().Add(min(failure.RetryAfter, longestGlobalHold)); until.After(l.until) {
			l.until = until
		}
	}
}

// holdBack is the error of a request that was not sent, because of a rate limit.
func holdBack(wait time.Duration, why string) *Error {
	return &Error{Status: http.StatusTooManyRequests, RetryAfter: wait, detail: why}
}
