package persistence

import (
	"context"
	"strings"
	"testing"
)

type opener func(context.Context, string) (*Store, error)

func TestNoAddressShowsItsPassword(t *testing.T) {
	nowhere := "host=" + t.TempDir() // a folder without a socket
	for address, want := range map[string]string{
		"postgres://bot:hush@/games?" + nowhere:                      "unavailable",
		"postgresql:///games?password=hush&" + nowhere:               "unavailable",
		"postgres://bot:hush@/games?connect_timeout=hush&" + nowhere: "a URL such as",
		"postgres://bot:hush%zz@/games?" + nowhere:                   "% as %25",
		"postgres://bot:a@hush@/games?" + nowhere:                    "@ as %40",
		"postgres://bot:12/hush@/games?" + nowhere:                   "/ as %2F",
		"postgres://bot:12?hush=@/games?" + nowhere:                  "? as %3F",
		"Postgres://bot:hush@/games?" + nowhere:                      "a URL such as",
		"postgres:/bot:hush@/games?" + nowhere:                       "a URL such as",
		"password=hush " + nowhere:                                   "a URL such as",
	} {
		for _, open := range []opener{Open, OpenReadOnly} {
			if _, err := open(t.Context(), address); err == nil || strings.Contains(err.Error(), "hush") || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", address, err, want)
			}
		}
	}
}
