// Package rest is the requests that the bot makes of Discord. They go through
// discordgo, with our own bodies where its types lack a field, and with limits
// on every wait and retry.
package rest

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"
)

const (
	// Version is the API version of both requests and the gateway.
	Version = "10"

	attempts     = 3
	firstBackoff = 150 * time.Millisecond
	// Discord allows 50 requests a second. Answers to interactions do not count.
	globalRate  = 40
	globalBurst = 10
	userAgent   = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Arbalest"
)

// Client is safe for concurrent use.
type Client struct {
	base          string
	authorization string
	http          *http.Client
	global        *rate.Limiter
	holds         holds
}

// New makes a client of the API at a URL such as https://discord.com/api.
func New(apiURL, token string) *Client {
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 256,
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: 10 * time.Second,
	}
	return &Client{
		base:          apiURL + "/v" + Version,
		authorization: "Bot " + token,
		http:          &http.Client{Transport: transport, Timeout: 20 * time.Second},
		global:        rate.NewLimiter(globalRate, globalBurst),
	}
}

// Close drops idle connections.
func (c *Client) Close() { c.http.CloseIdleConnections() }

type request struct {
	method, path string
	body         body
	// byToken marks a path that holds an interaction's token, which is its own authorization.
	byToken bool
}

type response struct {
	body []byte
	rest time.Duration // how long the route asks to be left alone
}

// send makes one attempt.
func (c *Client) send(ctx context.Context, r request) (response, error) {
	// A session of its own: discordgo never frees a rate limit bucket, and sleeps on one without a context.
	session := &discordgo.Session{Client: c.http, UserAgent: userAgent, Ratelimiter: discordgo.NewRatelimiter()}
	if !r.byToken {
		session.Token = c.authorization
		if err := c.global.Wait(ctx); err != nil {
			return response{}, err
		}
	}
	bucket := session.Ratelimiter.LockBucket("")
	bucket.Remaining = 1 // unless a header says otherwise
	answer, err := session.RequestWithLockedBucket(r.method, c.base+r.path, r.body.contentType, r.body.data, bucket, 0,
		discordgo.WithContext(ctx))
	return response{body: answer, rest: session.Ratelimiter.GetWaitTime(bucket, 1)}, describe(err)
}

// insist tries again after a passing fault, while ctx allows.
func (c *Client) insist(ctx context.Context, r request) ([]byte, error) {
	backoff := firstBackoff
	for attempt := 1; ; attempt++ {
		answer, err := c.send(ctx, r)
		failure, ok := errors.AsType[*Error](err)
		if !ok {
			return answer.body, err
		}
		failure.Retried = attempt > 1
		if !failure.Passing() || attempt == attempts || !pause(ctx, max(backoff, failure.RetryAfter)) {
			return nil, err
		}
		backoff *= 3
	}
}

// pause reports false, at once if it can tell, when ctx ends first.
func pause(ctx context.Context, wait time.Duration) bool {
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < wait {
		return false
	}
	select {
	case <-time.After(wait):
		return true
	case <-ctx.Done():
		return false
	}
}

func decode[Answer any](data []byte, err error) (Answer, error) {
	var answer Answer
	if err == nil {
		err = json.Unmarshal(data, &answer)
	}
	return answer, err
}
