package playground_test

import (
	"net/http"
	"strings"
	"testing"

	"arbalest/bot/internal/playground"
)

func TestListensOnLoopbackOnly(t *testing.T) {
	for _, addr := range []string{":0", "0.0.0.0:0", "[::]:0"} {
		server, err := playground.Start(playground.Options{Addr: addr})
		if err == nil {
			check(t, server.Close())
		}
		if err == nil || !strings.Contains(err.Error(), "loopback only") {
			t.Errorf("%s: got %v, want it refused", addr, err)
		}
	}
}

// status sends a request to the playground with headers given as names and values in turn.
func (r *rig) status(route string, headers ...string) int {
	r.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request := must(http.NewRequestWithContext(r.ctx, method, r.URL()+path, nil))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host, request.Close = request.Header.Get("Host"), true
	response, err := new(http.Transport).RoundTrip(request)
	check(r.t, err)
	check(r.t, response.Body.Close())
	return response.StatusCode
}

func TestOtherOriginsAreRefusedOnEveryRoute(t *testing.T) {
	r := newRig(t, playground.Options{})
	upgrade := []string{"Connection", "Upgrade", "Upgrade", "websocket", "Sec-WebSocket-Version", "13", "Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA=="}
	for route, allowed := range map[string]int{
		"GET /":                    http.StatusOK,
		"GET /web/app.js":          http.StatusOK,
		"GET /api/v10/gateway":     http.StatusOK,
		"POST /page/send":          http.StatusBadRequest,
		"GET /attachments/1/2/3/a": http.StatusNotFound,
		"GET /gateway?v=10":        http.StatusSwitchingProtocols,
		"GET /page/view":           http.StatusSwitchingProtocols,
	} {
		equal(t, r.status(route, append(upgrade, "Origin", r.URL())...), allowed)
		for _, foreign := range [][]string{
			{"Origin", "http://other.invalid"},
			{"Origin", "http://127.0.0.1:1"},
			{"Origin", "null"},
			{"Sec-Fetch-Site", "cross-site"},
			{"Host", "rebound.invalid", "Origin", "http://rebound.invalid"},
		} {
			if got := r.status(route, append(foreign, upgrade...)...); got != http.StatusForbidden {
				t.Errorf("%s with %q: status %d", route, foreign, got)
			}
		}
	}
}

func TestALinkFromElsewhereOpensThePage(t *testing.T) {
	r := newRig(t, playground.Options{})
	equal(t, r.status("GET /", "Host", "localhost:9000", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"), http.StatusOK)
}
