package player

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A name has to fit in a token, and on a phone.
const nameCharacters, nameBytes = 24, 48

// CleanName returns a name as it is stored, which may be empty. It drops the
// controls with which a name could disturb the text around it, and reports false
// for a name that is too long.
func CleanName(text string) (name string, ok bool) {
	name = strings.Map(func(r rune) rune {
		joiner := r == '\u200c' || r == '\u200d' // Persian and emoji are spelt with these.
		if r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf) && !joiner && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
	name = norm.NFC.String(strings.Trim(strings.Join(strings.Fields(name), " "), " \u200c\u200d"))
	if len(name) > nameBytes || utf8.RuneCountInString(name) > nameCharacters {
		return "", false
	}
	return name, true
}
