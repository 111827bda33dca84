// Package words holds every sentence that a player reads, in one catalogue for
// each language. Code names a [Message] and its values; only the edge of the
// program puts it into a [Language].
package words

import (
	_ "embed"
	"strings"

	"github.com/BurntSushi/toml"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// A Message is an entry of the catalogue with its values. The zero Message says
// nothing.
type Message struct {
	id     string
	values []any
}

// New names a message. Its values follow in pairs, each after its name. The one
// named Count picks the plural form. A direction, a cell, a date, a chance
// (any float64) and another Message are themselves put into words.
func New(id string, values ...any) Message { return Message{id, values} }

// Join puts whole sentences one after another.
func Join(sentences ...Message) Message { return chain(sentences, "grammar.sentences") }

// List puts items one after another.
func List(items ...Message) Message { return chain(items, "grammar.list") }

func chain(messages []Message, joint string) (all Message) {
	for _, next := range messages {
		if all.IsZero() {
			all = next
		} else if !next.IsZero() {
			all = New(joint, "First", all, "Next", next)
		}
	}
	return all
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.id == "" }

// String is the message in English.
func (m Message) String() string { return m.In(nil) }

// In is the message in a language, where nil is English. It panics if the
// catalogue has no such message, or if a value is missing.
func (m Message) In(l *Language) string {
	if l == nil {
		l = english
	}
	if text, ok := l.plain[m.id]; ok || m.IsZero() {
		return text
	}
	key := phrase{id: m.id}
	for i := 1; i < len(m.values); i += 2 {
		key.values[i/2] = value{m.values[i-1].(string), l.spell(m.values[i])}
	}
	text, ok := l.recent.Peek(key) // Get would make requests take turns
	if !ok {
		text = l.localise(key)
		l.recent.Add(key, text)
	}
	return text
}

// A phrase is a message whose values are in words. None has more than these.
type phrase struct {
	id     string
	values [7]value
}

type value struct {
	name string
	is   any
}

func (l *Language) localise(p phrase) string {
	values := map[string]any{}
	for _, v := range p.values {
		values[v.name] = v.is
	}
	config := &i18n.LocalizeConfig{MessageID: p.id, TemplateData: values, TemplateParser: strict}
	if l.plural[p.id] {
		config.PluralCount = values["Count"]
	}
	return l.localizer.MustLocalize(config)
}

var strict = &template.TextParser{Option: "missingkey=error"}

// A Language is one catalogue, ready for use.
type Language struct {
	localizer *i18n.Localizer
	plain     map[string]string          // the messages with no values, which every page has dozens of
	recent    *lru.Cache[phrase, string] // every move repeats the same few
	plural    map[string]bool
}

//go:embed en.toml
var englishFile []byte

var english = load("en.toml", englishFile)

func load(name string, data []byte) *Language {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	file, err := bundle.ParseMessageFileBytes(data, name)
	if err != nil {
		panic(err) // it is compiled in, so any test would have met this
	}
	recent, _ := lru.New[phrase, string](1024) // only a size below 1 fails
	l := &Language{i18n.NewLocalizer(bundle, file.Tag.String()), map[string]string{}, recent, map[string]bool{}}
	for _, m := range file.Messages {
		if m.One != "" {
			l.plural[m.ID] = true
		} else if !strings.Contains(m.Other, "{{") {
			l.plain[m.ID] = m.Other
		}
	}
	return l
}
