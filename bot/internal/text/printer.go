// Package text is every word that players read or hear. The catalogue is the
// files in messages/, named AREA.LANGUAGE.yaml.
package text

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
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

// Printer makes messages in one language. It is safe for concurrent use.
type Printer struct {
	language  string
	localizer *i18n.Localizer
	forms     map[string]string // by id, since the localizer matches languages anew for every message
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
	bundle, ids, err := load()
	if err != nil {
		panic(err) // the files are embedded, so every test would show it
	}
	all := map[string]*Printer{}
	for _, tag := range bundle.LanguageTags() {
		p := &Printer{language: tag.String(), localizer: i18n.NewLocalizer(bundle, tag.String()), numbers: message.NewPrinter(tag)}
		p.forms = make(map[string]string, len(ids))
		for _, id := range ids {
			p.forms[id] = p.form(&i18n.LocalizeConfig{MessageID: id})
		}
		p.currency = p.Say("number.currency")
		all[p.language] = p
	}
	return all
})

func load() (_ *i18n.Bundle, ids []string, _ error) {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	names, err := fs.Glob(files, "messages/*.yaml")
	if err != nil {
		return nil, nil, err
	}
	for _, name := range names {
		file, err := bundle.LoadMessageFileFS(files, name)
		if err != nil {
			return nil, nil, fmt.Errorf("load %s: %w", name, err)
		}
		for _, m := range file.Messages {
			ids = append(ids, m.ID)
		}
	}
	slices.Sort(ids)
	return bundle, slices.Compact(ids), nil
}

// form is a message with its fields unfilled, or empty if there is none.
func (p *Printer) form(config *i18n.LocalizeConfig) string {
	config.TemplateParser = template.IdentityParser{}
	form, err := p.localizer.Localize(config)
	if _, untranslated := errors.AsType[*i18n.MessageNotFoundErr](err); err != nil && !untranslated {
		return ""
	}
	return form // in English if untranslated, as a few messages are on purpose
}
