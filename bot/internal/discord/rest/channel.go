package rest

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"sync"
	"time"

	"arbalest/persistence/id"
)

// Post sends a new message. Like Edit and Delete it makes one attempt, and
// none while the channel is rate limited: the Error then says when to come back.
func (c *Client) Post(ctx context.Context, channel id.Channel, m Message) (id.Message, error) {
	body, err := encode(m.json(false), m.Files)
	if err != nil {
		return 0, err
	}
	answer, err := decode[posted](c.inChannel(ctx, channel, request{method: http.MethodPost, body: body}))
	return answer.ID, err
}

func (c *Client) Edit(ctx context.Context, channel id.Channel, message id.Message, m Message) error {
	body, err := encode(m.json(false), m.Files)
	if err != nil {
		return err
	}
	_, err = c.inChannel(ctx, channel, request{method: http.MethodPatch, path: "/" + message.String(), body: body})
	return err
}

func (c *Client) Delete(ctx context.Context, channel id.Channel, message id.Message) error {
	_, err := c.inChannel(ctx, channel, request{method: http.MethodDelete, path: "/" + message.String()})
	return err
}

func (c *Client) inChannel(ctx context.Context, channel id.Channel, r request) ([]byte, error) {
	limited := route{channel, r.method}
	if wait := c.holds.left(limited); wait > 0 {
		return nil, holdBack(wait, "the channel is still rate limited")
	}
	r.path = "/channels/" + channel.String() + "/messages" + r.path
	answer, err := c.send(ctx, r)
	if failure, ok := errors.AsType[*Error](err); ok {
		answer.rest = max(answer.rest, failure.RetryAfter)
	}
	// A longer wait is about one old message, and must not hold up the channel's games.
	c.holds.add(limited, min(answer.rest, longestHold))
	return answer.body, err
}

const longestHold = 10 * time.Second

type route struct {
	channel id.Channel
	method  string
}

// holds is the routes whose rate limit is used up, and until when.
type holds struct {
	mu    sync.Mutex
	until map[route]time.Time
}

func (h *holds) left(r route) time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	return time.Until(h.until[r])
}

func (h *holds) add(r route, wait time.Duration) {
	if wait <= 0 {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	now := time.Now()
	if h.until == nil {
		h.until = map[route]time.Time{}
	}
	maps.DeleteFunc(h.until, func(_ route, until time.Time) bool { return until.Before(now) })
	h.until[r] = now.Add(wait)
}
