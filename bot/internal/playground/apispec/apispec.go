// Package apispec checks a bot's requests against Discord's own OpenAPI document,
// as a second opinion on the playground's rules. Only tests import it.
//
// The document is not part of the project. It is read from
// discord-openapi/openapi.json in the directory that ARBALEST_TEST_DATA names.
package apispec

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"arbalest/bot/internal/playground"
)

const dataVariable = "ARBALEST_TEST_DATA"

// ErrNoDocument means that requests cannot be checked on this machine.
var ErrNoDocument = errors.New(dataVariable + " does not name a directory with Discord's OpenAPI document")

// Load reads the document, once per process.
var Load = sync.OnceValues(func() (*Spec, error) {
	dir := os.Getenv(dataVariable)
	if dir == "" {
		return nil, ErrNoDocument
	}
	data, err := os.ReadFile(filepath.Join(dir, "discord-openapi", "openapi.json"))
	if err != nil {
		return nil, fmt.Errorf("%s is set, but: %w", dataVariable, err)
	}
	return parse(data)
})

// Hook returns a playground.Options.OnRequest that fails the test on each request
// that breaks the document. Without the document it checks nothing, and logs that.
func Hook(tb testing.TB) func(playground.Request) {
	tb.Helper()
	spec, err := Load()
	if errors.Is(err, ErrNoDocument) {
		tb.Logf("requests go unchecked: %v", err)
		return func(playground.Request) {}
	} else if err != nil {
		tb.Fatal(err)
	}
	return func(r playground.Request) {
		if err := spec.Check(r); err != nil {
			tb.Errorf("against Discord's OpenAPI document: %v\nbody: %s", err, r.Body)
		}
	}
}
