package form

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

// None of our links holds these, so what follows one is markup or the next sentence.
const foreign = "\"<>[]|&`\\。、！？」』）】"

// TrimLink drops the punctuation, quotes, brackets, symbols and markup that are stuck
// to the end of a path or of a value. A % stays: it is a sign of real damage.
func TrimLink(text string) string {
	if i := strings.IndexAny(text, foreign); i >= 0 {
		text = text[:i]
	}
	return strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '%' })
}

var (
	percent    = regexp.MustCompile(`%([[:xdigit:]]{2})?`)
	semicolons = strings.NewReplacer("&amp;", "&", ";", "%3B")
)

// Query reads a link's query. Trackers add their own parameters after any stray
// punctuation, so it trims every name and value, not only the last. A seed and a
// route in brackets or quotes are left alone, since their punctuation is meant.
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
			if list := name == "route" && strings.IndexFunc(value, unicode.IsLetter) > 0; name != "seed" && name != "code" && !list {
				value = TrimLink(value)
			}
			query.Add(TrimLink(name), value)
		}
	}
	return query
}
