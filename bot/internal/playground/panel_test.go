package playground_test

import (
	"io"
	"net/http"
	"testing"

	"arbalest/bot/internal/playground"
)

func TestAPanelIsServedToItsOwnOriginOnly(t *testing.T) {
	echo := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, r.URL.Path) })
	server := must(playground.Start(playground.Options{Panels: []playground.Panel{{Name: "echo", Handler: echo}}}))
	defer server.Close()
	for origin, status := range map[string]int{server.URL(): http.StatusOK, "https://elsewhere.example": http.StatusForbidden} {
		request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL()+"/panels/echo/socket", nil))
		request.Header.Set("Origin", origin)
		response, err := http.DefaultClient.Do(request)
		check(t, err)
		equal(t, response.StatusCode, status)
		equal(t, string(must(io.ReadAll(response.Body))) == "/socket", status == http.StatusOK)
		check(t, response.Body.Close())
	}
}
