package text

import (
	"errors"
	"log/slog"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/message"
)

// Printer makes messages in one language. It is safe for concurrent use.
type Printer struct {
	language  string
	localizer *i18n.Localizer
	forms     map[string]string // each message by its id; the localizer is slow, since it matches languages on every call
	numbers   *message.Printer
	currency  string // every message gets it as the field Currency
	noBetting bool
}

// Language is one of Languages.
func (p *Printer) Language() string { return p.language }

// form is a message's template, with its fields not yet filled in. It is empty if there is no such message.
func (p *Printer) form(config *i18n.LocalizeConfig) string {
	config.TemplateParser = template.IdentityParser{}
	form, err := p.localizer.Localize(config)
	if _, untranslated := errors.AsType[*i18n.MessageNotFoundErr](err); err != nil && !untranslated {
		return ""
	}
	return form // in English if untranslated, as a few messages are on purpose
}

// Missing marks a message that could not be made, so that tests can look for it.
const Missing = "⟦missing⟧"

// Say makes a message. Fields come as pairs of a name and its text.
func (p *Printer) Say(id string, fields ...string) string { return p.fill(id, p.wording(id), fields) }

// Count makes a message in the plural form for n, which it gets as the field Count.
func (p *Printer) Count(id string, n int, fields ...string) string {
	form := p.form(&i18n.LocalizeConfig{MessageID: id, PluralCount: n})
	return p.fill(id, form, append([]string{"Count", p.Number(int64(n))}, fields...))
}

// fill replaces each {{.Field}}, which is all of text/template that the catalogue uses, at a tenth of the cost.
// It isolates a field's direction, except in `code`, which is there to be copied.
func (p *Printer) fill(id, form string, fields []string) string {
	if form == "" {
		return missing(id, "there is no such message")
	}
	if !strings.Contains(form, "{{.") {
		return form
	}
	var made strings.Builder
	room := len(form)
	for _, field := range fields {
		room += len(field)
	}
	made.Grow(room)
	for backticks := 0; ; {
		before, rest, found := strings.Cut(form, "{{.")
		made.WriteString(before)
		if !found {
			return made.String()
		}
		name, after, _ := strings.Cut(rest, "}}")
		value, given := p.field(name, fields)
		if !given {
			return missing(id, "it needs the field "+name)
		}
		backticks += strings.Count(before, "`")
		if backticks%2 == 0 {
			value = Isolate(value)
		}
		made.WriteString(value)
		form = after
	}
}

func (p *Printer) field(name string, fields []string) (value string, given bool) {
	value, given = p.currency, name == "Currency"
	for i := 0; i+1 < len(fields); i += 2 {
		if fields[i] == name {
			value, given = fields[i+1], true
		}
	}
	return value, given
}

// missing returns a placeholder instead of failing: the action has already happened, and its player needs some answer.
func missing(id, cause string) string {
	slog.Error("cannot make a message", "id", id, "error", cause)
	return Missing + id
}
