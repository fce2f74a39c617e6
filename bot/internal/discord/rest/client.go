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
)

const (
	// Version is the API version of both requests and the gateway.
	Version = "10"

	attempts      = 3
	attemptWithin = 20 * time.Second
	firstBackoff  = 150 * time.Millisecond
	// A longer wait is left to the caller. For a first response it would outlast the interaction.
	longestPause         = 30 * time.Second
	longestCallbackPause = 2 * time.Second

	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Arbalest"
)

// Client is safe for concurrent use.
type Client struct {
	base, token      string
	asBot, anonymous *discordgo.Session
	transport        *http.Transport
	patience         time.Duration // with one attempt
	limits           *limits
	holds            holds
}

// New makes a client of the API at a URL such as https://discord.com/api.
func New(apiURL, token string) *Client {
	const silent = -1 // discordgo's log can hold tokens
	return &Client{
		base: apiURL + "/v" + Version, token: token,
		asBot:     &discordgo.Session{UserAgent: userAgent, LogLevel: silent, Token: "Bot " + token},
		anonymous: &discordgo.Session{UserAgent: userAgent, LogLevel: silent},
		transport: newTransport(), patience: attemptWithin, limits: newLimits(),
	}
}

// Close drops idle connections.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

type request struct {
	method, path string
	body         body
	// token is the interaction's, if the path holds one. It is then the only authorization.
	token    string
	callback bool
}

type response struct {
	body []byte
	rest time.Duration // how long the route asks to be left alone
}

// send makes one attempt.
func (c *Client) send(ctx context.Context, r request) (response, error) {
	session := c.anonymous
	if r.token == "" {
		session = c.asBot
		if err := c.limits.admit(ctx); err != nil {
			return response{}, err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, c.patience)
	defer cancel()
	e := &exchange{transport: c.transport}
	data, err := e.through(ctx, session, r.method, c.base+r.path, r.body)
	if err == nil {
		return response{body: data, rest: e.rest}, nil
	}
	failure := describe(err, c.token, r.token)
	c.limits.note(failure)
	return response{rest: e.rest}, failure
}

// insist tries again after a passing fault, while ctx allows.
func (c *Client) insist(ctx context.Context, r request) ([]byte, error) {
	backoff, longest := firstBackoff, longestPause
	if r.callback {
		longest = longestCallbackPause
	}
	for attempt := 1; ; attempt++ {
		answer, err := c.send(ctx, r)
		failure, ok := errors.AsType[*Error](err)
		if !ok {
			return answer.body, err
		}
		failure.Retried = attempt > 1
		wait := max(backoff, failure.RetryAfter)
		if !failure.Passing() || attempt == attempts || wait > longest || c.limits.nearBan() || !pause(ctx, wait) {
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
