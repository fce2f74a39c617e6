package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// Over HTTP/1.1 each request in flight takes a connection. All are kept, so that a burst opens each only once.
	mostConnections = 512
	longestRefusal  = 64 << 10
	// For a rate limit that does not say.
	usualRetryAfter = time.Second
)

func newTransport() *http.Transport {
	const connectWithin = 10 * time.Second
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: connectWithin}).DialContext,
		TLSHandshakeTimeout: connectWithin,
		MaxConnsPerHost:     mostConnections,
		MaxIdleConnsPerHost: mostConnections,
		IdleConnTimeout:     90 * time.Second,
		ForceAttemptHTTP2:   true,
		// Over HTTP/2 requests share a connection, so one that died unnoticed would swallow them all.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}
}

// exchange is one attempt. It stands between discordgo and the network and shows it only successes,
// without their headers: discordgo never frees a bucket, sleeps on one without a context, loses
// the status of a 429 that is not JSON, and puts URLs in its errors.
type exchange struct {
	transport http.RoundTripper
	client    http.Client
	bucket    discordgo.Bucket
	rest      time.Duration
}

func (e *exchange) through(ctx context.Context, session *discordgo.Session, method, url string, b body) ([]byte, error) {
	e.client.Transport = e
	e.bucket.Lock()
	return session.RequestWithLockedBucket(method, url, b.contentType, b.data, &e.bucket, 0, func(config *discordgo.RequestConfig) {
		config.Client, config.Request = &e.client, config.Request.WithContext(ctx)
		b.attach(config.Request)
	})
}

func (e *exchange) RoundTrip(r *http.Request) (*http.Response, error) {
	answer, err := e.transport.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	// Spelled as Go does, which saves converting them.
	if answer.Header.Get("X-Ratelimit-Remaining") == "0" {
		e.rest = seconds(answer.Header.Get("X-Ratelimit-Reset-After"))
	}
	switch answer.StatusCode {
	case http.StatusOK, http.StatusCreated, http.StatusNoContent:
		answer.Header = nil
		return answer, nil
	default:
		defer answer.Body.Close()
		return nil, readRefusal(answer)
	}
}

func readRefusal(answer *http.Response) *Error {
	data, _ := io.ReadAll(io.LimitReader(answer.Body, longestRefusal)) // the status is enough to go by
	var said struct {
		Code       Code
		RetryAfter json.Number `json:"retry_after"`
		Global     bool
	}
	failure := &Error{Status: answer.StatusCode, detail: string(data)}
	if json.Unmarshal(data, &said) != nil {
		// Cloudflare's, or a proxy's. Its rate limits are on the address, whatever the route.
		failure.detail, said.Global = "a page that is not Discord's JSON", true
	}
	if failure.Code = said.Code; failure.Status != http.StatusTooManyRequests {
		return failure
	}
	failure.RetryAfter = cmp.Or(seconds(said.RetryAfter.String()), seconds(answer.Header.Get("Retry-After")), usualRetryAfter)
	if failure.scope = scope(answer.Header.Get("X-Ratelimit-Scope")); said.Global {
		failure.scope = everyRoute
	}
	return failure
}

// seconds is 0 for anything but a positive number, and at most a day.
func seconds(text string) time.Duration {
	if n, err := strconv.ParseFloat(text, 64); err == nil && n > 0 {
		return time.Duration(min(n, 24*60*60) * float64(time.Second))
	}
	return 0
}
