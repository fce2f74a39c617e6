package apispec_test

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"arbalest/bot/internal/playground"
	"arbalest/bot/internal/playground/apispec"
)

func load(t *testing.T) *apispec.Spec {
	t.Helper()
	spec, err := apispec.Load()
	if errors.Is(err, apispec.ErrNoDocument) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	return spec
}

func request(line, body string) playground.Request {
	method, target, _ := strings.Cut(line, " ")
	path, rawQuery, _ := strings.Cut(target, "?")
	query, _ := url.ParseQuery(rawQuery)
	return playground.Request{Method: method, Path: path, Query: query, Body: []byte(body)}
}

func TestCheck(t *testing.T) {
	spec := load(t)
	const callback = "POST /interactions/1/token/callback"
	for name, tc := range map[string]struct{ line, body, problem string }{
		"no body":               {"GET /gateway/bot", "", ""},
		"message":               {callback + "?with_response=true", `{"type":4,"data":{"content":"hi"}}`, ""},
		"original":              {"PATCH /webhooks/1/token/messages/@original", `{"content":"hi"}`, ""},
		"permissions as string": {"PUT /applications/1/commands", `[{"name":"a","description":"b","default_member_permissions":"32"}]`, ""},
		"unknown path":          {"GET /nowhere", "", "unknown path"},
		"unknown method":        {"DELETE /gateway", "", "unknown method"},
		"unknown query":         {callback + "?wait=true", `{"type":5}`, "unknown query parameter wait"},
		"mistyped query":        {callback + "?with_response=maybe", `{"type":5}`, "query parameter with_response"},
		"missing id":            {"POST /channels//messages", `{"content":"hi"}`, "path parameter channel_id"},
		"missing body":          {callback, "", "needs a body"},
		"needless body":         {"GET /gateway", "{}", "takes no body"},
		"long content":          {callback, `{"type":4,"data":{"content":"` + strings.Repeat("x", 2001) + `"}}`, "maxLength"},
		"empty row":             {"POST /channels/1/messages", `{"components":[{"type":1,"components":[]}]}`, "minItems"},
	} {
		t.Run(name, func(t *testing.T) {
			err := spec.Check(request(tc.line, tc.body))
			if (err == nil) != (tc.problem == "") || err != nil && !strings.Contains(err.Error(), tc.problem) {
				t.Errorf("got %v, want %q", err, tc.problem)
			}
		})
	}
}

type recorder struct {
	testing.TB
	failures []string
}

func (r *recorder) Errorf(format string, args ...any) {
	r.failures = append(r.failures, fmt.Sprintf(format, args...))
}

func TestHookFailsTheTestOnAViolation(t *testing.T) {
	load(t)
	test := &recorder{TB: t}
	hook := apispec.Hook(test)
	hook(request("GET /gateway", ""))
	hook(request("GET /nowhere", ""))
	if len(test.failures) != 1 || !strings.Contains(test.failures[0], "/nowhere") {
		t.Errorf("failures = %q, want one about /nowhere", test.failures)
	}
}
