package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// Over HTTP/1.1 each request in flight takes a connection. Idle ones are all kept, so that the next burst need not reconnect.
	maxConnections = 512
	connectWithin  = 10 * time.Second
	maxErrorBytes  = 64 << 10
	// defaultRetryAfter applies to a 429 that does not say how long to wait.
	defaultRetryAfter = time.Second
)

func newTransport() *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         dial,
		TLSHandshakeTimeout: connectWithin,
		MaxConnsPerHost:     maxConnections,
		MaxIdleConnsPerHost: maxConnections,
		IdleConnTimeout:     90 * time.Second,
		ForceAttemptHTTP2:   true,
		// Over HTTP/2 requests share a connection, so if it died unnoticed they would all time out.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}
}

// roundTrip is the transport of one attempt. It sits between discordgo and the network, and passes on only successful
// responses, without their headers. That bypasses discordgo's own handling, which never frees a rate-limit bucket, sleeps on
// one without a context, loses the status of a 429 that is not JSON, and puts URLs in its errors.
type roundTrip struct {
	transport http.RoundTripper
	client    http.Client
	bucket    discordgo.Bucket
	cooldown  time.Duration
	scarce    time.Duration
}

func (t *roundTrip) do(ctx context.Context, session *discordgo.Session, method, url string, b body) ([]byte, error) {
	t.client.Transport = t
	t.bucket.Lock()
	return session.RequestWithLockedBucket(method, url, b.contentType, b.data, &t.bucket, 0, func(config *discordgo.RequestConfig) {
		config.Client, config.Request = &t.client, config.Request.WithContext(ctx)
		b.attachForm(config.Request)
	})
}

func (t *roundTrip) RoundTrip(r *http.Request) (*http.Response, error) {
	answer, err := t.transport.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	// The names are in Go's canonical form, which saves Get from converting them.
	if left := answer.Header.Get("X-Ratelimit-Remaining"); left == "0" || left == "1" || left == "2" {
		t.scarce = parseSeconds(answer.Header.Get("X-Ratelimit-Reset-After"))
		if left == "0" {
			t.cooldown = t.scarce
		}
	}
	switch answer.StatusCode {
	case http.StatusOK, http.StatusCreated, http.StatusNoContent:
		answer.Header = nil
		return answer, nil
	default:
		defer answer.Body.Close()
		return nil, readError(answer)
	}
}

func readError(answer *http.Response) *Error {
	data, _ := io.ReadAll(io.LimitReader(answer.Body, maxErrorBytes)) // the status is enough to go by
	var parsed struct {
		Code       Code
		RetryAfter json.Number `json:"retry_after"`
		Global     bool
	}
	failure := &Error{Status: answer.StatusCode, detail: string(data)}
	if json.Unmarshal(data, &parsed) != nil {
		// The page is Cloudflare's or a proxy's. Their rate limits apply to the IP address, and so to every route.
		failure.detail, parsed.Global = "a page that is not Discord's JSON", true
	}
	failure.Code = parsed.Code
	if failure.Status != http.StatusTooManyRequests {
		return failure
	}
	failure.RetryAfter = cmp.Or(parseSeconds(parsed.RetryAfter.String()), parseSeconds(answer.Header.Get("Retry-After")), defaultRetryAfter)
	failure.scope = scope(answer.Header.Get("X-Ratelimit-Scope"))
	if parsed.Global {
		failure.scope = globalScope
	}
	return failure
}

// parseSeconds returns 0 for anything but a positive number, and at most a day.
func parseSeconds(text string) time.Duration {
	if n, err := strconv.ParseFloat(text, 64); err == nil && n > 0 {
		return time.Duration(min(n, 24*60*60) * float64(time.Second))
	}
	return 0
}
