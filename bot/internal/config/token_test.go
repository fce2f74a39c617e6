package config

import (
	"bytes"
	"fmt"
	"log/slog"
	"strings"
	"testing"
)

// As long as a real token, and built here so that no scanner takes it for one.
var secret = strings.Repeat("Hush0", 5) + ".Hush0." + strings.Repeat("Hush0", 7)

func TestATokenNeverPrints(t *testing.T) {
	c := mustLoad(t, "", "DISCORD_TOKEN="+secret)
	var out bytes.Buffer
	for _, value := range []any{c.Discord.Token, c, &c, struct{ hidden Config }{c}} {
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d", "%p"} {
			fmt.Fprintf(&out, verb, value)
		}
		slog.New(slog.NewTextHandler(&out, nil)).Info("", "value", value)
		slog.New(slog.NewJSONHandler(&out, nil)).Info("", "value", value)
	}
	if strings.Contains(out.String(), "Hush") || c.Discord.Token.Reveal() != secret {
		t.Errorf("printed %s", &out)
	}
}

func TestNoErrorQuotesASecret(t *testing.T) {
	texts := []string{
		"SECRET",
		"SECRET: 1",
		"discord: SECRET",
		"discord:\n  SECRET:\n",
		"discord:\n  tokn: SECRET\n",
		"discord:\n  token:SECRET\n",
		"discord:\n  token:SECRET\n  api_url: x\n",
		"discord:\n  token: \"SECRET\n",
		"discord:\n  token: @SECRET\n",
		"discord:\n  token: *SECRET\n",
		"discord:\n  token: !!SECRET\n",
		"discord:\n  token: {SECRET}\n",
		"discord:\n  token: SECRET SECRET\n",
		"discord:\n  token: SECRET\n  token: SECRET\n",
		"discord:\n  token: SECRET\n   api_url: [\n",
		"%YAML SECRET\n---\n",
		"database.url: mysql://bot:SECRET@db.test/bot",
		"discord.api_url: https://bot:SECRET@proxy.test",
	}
	for _, k := range new(Config).keys() {
		texts = append(texts, k.name+": 'a://SECRET SECRET'")
	}
	for _, text := range texts {
		_, err := load(t, strings.ReplaceAll(text, "SECRET", secret))
		if err == nil || strings.Contains(fmt.Sprintf("%+v", err), "Hush") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
