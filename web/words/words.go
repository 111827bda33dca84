// Package words holds every sentence that a player reads, in one catalogue for
// each language. Code names a [Message] and its values, and a language is chosen only
// when the message is turned into text.
package words

import (
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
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

// Lines puts each message on a line of its own.
func Lines(lines ...Message) Message { return chain(lines, "grammar.lines") }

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

// First returns the first of the messages that says anything.
func First(messages ...Message) Message {
	for _, m := range messages {
		if !m.IsZero() {
			return m
		}
	}
	return Message{}
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.id == "" }

// String is the message in English.
func (m Message) String() string { return m.In(nil) }

// In is the message in a language, where nil is English. It panics if the
// catalogue has no such message, or if a value is missing.
func (m Message) In(l *Language) string {
	if m.IsZero() {
		return ""
	}
	l = orEnglish(l)
	values := make(map[string]any, len(m.values)/2)
	config := &i18n.LocalizeConfig{MessageID: m.id, TemplateData: values, TemplateParser: strictParser}
	for i := 1; i < len(m.values); i += 2 {
		name, value := m.values[i-1].(string), m.values[i]
		values[name] = l.spell(value)
		if count, ok := value.(int); ok && name == "Count" {
			config.PluralCount = count
		}
	}
	// Where a plural form is missing, the library returns the usual one with an error.
	text, err := l.localizer.Localize(config)
	if text == "" && err != nil {
		panic(err)
	}
	return text
}

var strictParser = cachingParser{&template.TextParser{Option: "missingkey=error", Funcs: comparisons}}

// The library caches no template that has functions, in case they change. Ours never do.
type cachingParser struct{ *template.TextParser }

func (cachingParser) Cacheable() bool { return true }
