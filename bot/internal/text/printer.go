// Package text is every word that players read or hear. The catalogue is the
// files in messages/, named AREA.LANGUAGE.yaml.
package text

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"slices"
	"sync"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed messages/*.yaml
var files embed.FS

// Missing marks a message that could not be made, so that tests can look for it.
const Missing = "⟦missing⟧"

// Printer makes messages in one language. It is safe for concurrent use.
type Printer struct {
	language  string
	localizer *i18n.Localizer
	numbers   *message.Printer
	currency  string // every message gets it as the field Currency
}

const source = "en"

// English is the catalogue's source language.
func English() *Printer { return printers()[source] }

// Languages lists the catalogue's languages, English first.
func Languages() []string {
	return append([]string{source}, slices.DeleteFunc(slices.Sorted(maps.Keys(printers())), func(l string) bool { return l == source })...)
}

// For is the printer of a server that chose a language and a name for its credits. Either may be empty.
func For(language, currency string) *Printer {
	p := cmp.Or(printers()[language], English())
	if currency == "" {
		return p
	}
	named := *p
	named.currency = currency
	return &named
}

// Language is one of Languages.
func (p *Printer) Language() string { return p.language }

var printers = sync.OnceValue(func() map[string]*Printer {
	bundle, err := load()
	if err != nil {
		panic(err) // the files are embedded, so every test would show it
	}
	all := map[string]*Printer{}
	for _, tag := range bundle.LanguageTags() {
		p := &Printer{language: tag.String(), localizer: i18n.NewLocalizer(bundle, tag.String()), numbers: message.NewPrinter(tag)}
		p.currency = p.Say("number.currency")
		all[p.language] = p
	}
	return all
})

func load() (*i18n.Bundle, error) {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	names, err := fs.Glob(files, "messages/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if _, err := bundle.LoadMessageFileFS(files, name); err != nil {
			return nil, fmt.Errorf("load %s: %w", name, err)
		}
	}
	return bundle, nil
}

// Say makes a message. Fields come as pairs of a name and its text.
func (p *Printer) Say(id string, fields ...string) string {
	return p.localize(&i18n.LocalizeConfig{MessageID: id}, fields)
}

// Count makes a message in the plural form for n, which it gets as the field Count.
func (p *Printer) Count(id string, n int, fields ...string) string {
	return p.localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: n}, append([]string{"Count", p.Number(int64(n))}, fields...))
}

var strictFields = &template.TextParser{Option: "missingkey=error"}

func (p *Printer) localize(config *i18n.LocalizeConfig, fields []string) string {
	data := make(map[string]string, len(fields)/2+1)
	data["Currency"] = p.currency
	for i := 0; i+1 < len(fields); i += 2 {
		data[fields[i]] = fields[i+1]
	}
	config.TemplateData, config.TemplateParser = data, strictFields
	made, err := p.localizer.Localize(config)
	if _, untranslated := errors.AsType[*i18n.MessageNotFoundErr](err); untranslated && made != "" {
		return made // in English, as a few messages are on purpose
	}
	if err != nil {
		// The action has already happened: a poor answer is better than none.
		slog.Error("cannot make a message", "id", config.MessageID, "error", err)
		return Missing + config.MessageID
	}
	return made
}
