package playground_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"arbalest/bot/internal/playground"
)

// text is a JSON string of n characters that take two bytes each.
func text(n int) string { return `"` + strings.Repeat("ж", n) + `"` }

// many is n copies of a JSON value, each with its index in place of #.
func many(n int, value string) string {
	values := make([]string, n)
	for i := range values {
		values[i] = strings.ReplaceAll(value, "#", strconv.Itoa(i))
	}
	return strings.Join(values, ",")
}

const button = `{"type":2,"style":1,"label":"x","custom_id":"id#"}`

func embeds(list string) string { return `{"embeds":[` + list + `]}` }
func row(list string) string    { return `{"components":[{"type":1,"components":[` + list + `]}]}` }
func menu(list string) string   { return `{"type":3,"custom_id":"menu","options":[` + list + `]}` }

func TestMessageLimits(t *testing.T) {
	r := newRig(t, playground.Options{})
	const first = "components.0.components.0."
	for _, tc := range []struct {
		field string
		limit int
		body  func(n int) string
	}{
		{"content", 2000, func(n int) string { return `{"content":` + text(n) + `}` }},
		{"embeds", 10, func(n int) string { return embeds(many(n, `{"title":"x"}`)) }},
		{"embeds", 2000, func(n int) string {
			return embeds(`{"description":` + text(4000) + `},{"description":` + text(n) + `}`)
		}},
		{"embeds.0.title", 256, func(n int) string { return embeds(`{"title":` + text(n) + `}`) }},
		{"embeds.0.description", 4096, func(n int) string { return embeds(`{"description":` + text(n) + `}`) }},
		{"embeds.0.author.name", 256, func(n int) string { return embeds(`{"author":{"name":` + text(n) + `}}`) }},
		{"embeds.0.footer.text", 2048, func(n int) string { return embeds(`{"footer":{"text":` + text(n) + `}}`) }},
		{"embeds.0.fields", 25, func(n int) string { return embeds(`{"fields":[` + many(n, `{"name":"x","value":"y"}`) + `]}`) }},
		{"embeds.0.fields.0.value", 1024, func(n int) string { return embeds(`{"fields":[{"name":"x","value":` + text(n) + `}]}`) }},
		{"components", 5, func(n int) string { return `{"components":[` + many(n, `{"type":1,"components":[`+button+`]}`) + `]}` }},
		{"components.0.components", 5, func(n int) string { return row(many(n, button)) }},
		{first + "label", 80, func(n int) string { return row(`{"type":2,"style":1,"custom_id":"x","label":` + text(n) + `}`) }},
		{first + "custom_id", 100, func(n int) string { return row(`{"type":2,"style":1,"label":"x","custom_id":` + text(n) + `}`) }},
		{first + "options", 25, func(n int) string { return row(menu(many(n, `{"label":"x","value":"#"}`))) }},
		{first + "options.0.label", 100, func(n int) string { return row(menu(`{"value":"x","label":` + text(n) + `}`)) }},
	} {
		r.advance(time.Minute)
		check(t, r.post("general", tc.body(tc.limit)))
		equal(t, r.refused(r.post("general", tc.body(tc.limit+1)), http.StatusBadRequest, 50035).Field, tc.field)
	}
}

func TestMessageRules(t *testing.T) {
	r := newRig(t, playground.Options{})
	for _, tc := range [][2]string{
		{"content", `{"content":5}`},
		{"flags", `{"content":"x","flags":32768}`},
		{"flags", `{"content":"x","flags":64}`},
		{"allowed_mentions.users", `{"content":"x","allowed_mentions":{"parse":["users"],"users":["1"]}}`},
		{"embeds.0.description", embeds(`{}`)},
		{"embeds.0.fields.0.name", embeds(`{"fields":[{"name":" ","value":"y"}]}`)},
		{"embeds.0.url", embeds(`{"title":"x","url":"http://localhost:8080"}`)},
		{"embeds.0", embeds(`{"image":{"url":"attachment://missing.png"}}`)},
		{"components.0.components", row(``)},
		{"components.0.components", row(button + "," + menu(`{"label":"x","value":"x"}`))},
		{"components.0.components.1.custom_id", row(button + "," + button)},
		{"components.0.components.0.label", row(`{"type":2,"style":1,"custom_id":"x"}`)},
		{"components.0.components.0.url", row(`{"type":2,"style":5,"label":"x"}`)},
		{"components.0.components.0.emoji.name", row(`{"type":2,"style":1,"custom_id":"x","emoji":{"name":"→"}}`)},
		{"components.0.components.0.options.1.value", row(menu(many(2, `{"label":"#","value":"same"}`)))},
		{"components.0.components.0.type", row(`{"type":4,"custom_id":"x"}`)},
	} {
		r.advance(time.Minute)
		equal(t, r.refused(r.post("general", tc[1]), http.StatusBadRequest, 50035).Field, tc[0])
	}
}

func TestMessageText(t *testing.T) {
	r := newRig(t, playground.Options{})
	check(t, r.post("general", `{"embeds":[{"author":{"name":"Alice"},"title":"Hunt","description":"<@1> walks",
		"fields":[{"name":"Room","value":"8"}],"footer":{"text":"Seed"}}],`+controls[1:]))
	equal(t, r.last("bob", "general").Text(), `turn 1
Alice
# Hunt
<@1> walks
Room: 8
-# Seed
[▶️ Next] [Undo (disabled)] [Watch -> http://127.0.0.1/watch]
<Board: Credits (selected) | Slots>`)
}

func TestCommandRules(t *testing.T) {
	r := newRig(t, playground.Options{})
	option := func(kind int, name, more string) string {
		return fmt.Sprintf(`{"type":%d,"name":%q,"description":"x"%s}`, kind, name, more)
	}
	with := func(options string) string { return option(1, "a", `,"options":[`+options+`]`) }
	longChoices := `,"choices":[` + many(25, `{"name":`+text(100)+`,"value":`+text(100)+`}`) + `]`
	for _, tc := range [][2]string{
		{"0.name", option(1, "Spin", "")},
		{"0.name", option(1, "two words", "")},
		{"1.name", many(2, option(1, "twin", ""))},
		{"0.description", `{"name":"a","description":` + text(101) + `}`},
		{"0.name_localizations.mk", option(1, "a", `,"name_localizations":{"mk":"врти"}`)},
		{"0.default_member_permissions", option(1, "a", `,"default_member_permissions":"-1"`)},
		{"0", with(many(2, option(3, "o#", longChoices)))},
		{"0.options", with(many(26, option(3, "o#", "")))},
		{"0.options.1.required", with(option(3, "b", "") + "," + option(3, "c", `,"required":true`))},
		{"0.options.1.type", with(option(1, "b", "") + "," + option(3, "c", ""))},
		{"0.options.0.options.0.type", with(with(option(1, "b", "")))},
		{"0.options.0.autocomplete", with(option(3, "b", `,"autocomplete":true,"choices":[{"name":"x","value":"x"}]`))},
		{"0.options.0.choices.0.value", with(option(4, "b", `,"choices":[{"name":"x","value":1.5}]`))},
		{"0.options.0.min_value", with(option(4, "b", `,"min_value":2,"max_value":1`))},
	} {
		equal(t, r.refused(r.register("["+tc[1]+"]"), http.StatusBadRequest, 50035).Field, tc[0])
	}
	r.refused(r.register("["+many(101, option(1, "c#", ""))+"]"), http.StatusBadRequest, 30032)

	before := must(r.bot.ApplicationCommands(r.ApplicationID(), ""))
	check(t, r.register("["+option(1, "spin", `,"name_localizations":{"ru":"крутить"}`)+"]"))
	after := must(r.bot.ApplicationCommands(r.ApplicationID(), ""))
	equal(t, len(after), 1)
	equal(t, after[0].ID, before[0].ID)
}
