package form

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Our links never hold these characters, so whatever follows one is markup or the next sentence.
const foreign = "\"<>[]|&`\\。、！？」』）】"

// TrimLink drops the punctuation, quotes, brackets, symbols and markup that are stuck
// to the end of a path or of a value. A % stays: it is a sign of real damage.
func TrimLink(text string) string {
	if i := strings.IndexAny(text, foreign); i >= 0 {
		text = text[:i]
	}
	return strings.TrimRightFunc(text, func(r rune) bool { return !isInWord(r) && r != '%' })
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// A closing tag or a second link is markup, even if it spells moves, as "[/url]" does.
var markup = regexp.MustCompile(`</|\[/|://`)

// trimRoute is [TrimLink] for a route. A script may write any list, which must not
// lose the moves after an odd mark.
func trimRoute(text string) string {
	route := TrimLink(text)
	if moves, err := Route(route); err != nil || moves == "" {
		return text
	}
	stuck := text[len(route):]
	more := wordInRoute.FindAllString(stuck, -1)
	goesOn := more != nil && unicode.IsSpace(rune(stuck[0])) || slices.ContainsFunc(more, startsWithMove)
	if goesOn && !markup.MatchString(stuck) {
		return text
	}
	return route
}

var (
	percent    = regexp.MustCompile(`%([[:xdigit:]]{2})?`)
	semicolons = strings.NewReplacer("&amp;", "&", ";", "%3B")
)

// Query reads a link's query. Trackers add their own parameters after any stray
// punctuation, so it trims every name and value, not only the last. It leaves alone
// what was typed or pasted into a box, since that punctuation is meant.
func Query(raw string) url.Values {
	// url.ParseQuery would drop a whole field for one stray ; or %.
	raw = percent.ReplaceAllStringFunc(raw, func(escape string) string {
		if escape == "%" {
			return "%25"
		}
		return escape
	})
	raw = semicolons.Replace(raw)
	parsed, _ := url.ParseQuery(raw) // Nothing is left for it to refuse.
	query := url.Values{}
	for name, values := range parsed {
		for _, value := range values {
			switch {
			case name == "seed", name == "code", name == "route" && parsed.Has("typed"):
			case name == "route":
				value = trimRoute(value)
			default:
				value = TrimLink(value)
			}
			query.Add(TrimLink(name), value)
		}
	}
	return query
}
