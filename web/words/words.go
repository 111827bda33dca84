// Package words holds every sentence that a player reads, in one catalogue for
// each language. Code names a [Message] and its values; only the edge of the
// program puts it into a [Language].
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
	if m.IsZero() {
		return ""
	}
	l = orEnglish(l)
	if text, ok := l.plain[m.id]; ok {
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
	config := &i18n.LocalizeConfig{MessageID: p.id, TemplateData: values, TemplateParser: strict}
	for _, v := range p.values {
		if values[v.name] = v.is; v.name == "Count" && l.plural[p.id] {
			config.PluralCount = v.is
		}
		if n, ok := v.is.(int); ok && n >= 1000 { // a smaller one stays a number, for the catalogue to compare
			values[v.name] = l.numbers.Sprint(n)
		}
	}
	// A plural form that is missing, such as Spanish has for millions, gives the usual one.
	text, err := l.localizer.Localize(config)
	if text == "" && err != nil {
		panic(err)
	}
	return text
}

var strict = &template.TextParser{Option: "missingkey=error"}
