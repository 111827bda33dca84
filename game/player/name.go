package player

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A name has to fit in a token, and on a phone.
const nameCharacters, nameBytes = 24, 48

// Persian, Malayalam and emoji are spelt with the zero-width joiner and non-joiner.
const joiners = "\u200c\u200d"

var (
	// A flag such as Scotland's is a black flag, its region's code in invisible tag
	// characters, and an end tag. It is matched whole, so that only stray tags go.
	flagOrControl = regexp.MustCompile(`\x{1F3F4}[\x{E0030}-\x{E0039}\x{E0061}-\x{E007A}]{3,7}\x{E007F}|[\p{Cc}\p{Cf}\x{FFFD}]`)
	// At the end of a name, a joiner matters only after a letter, whose shape it changes.
	// The group holds that letter with its marks and one joiner.
	looseEnd = regexp.MustCompile(`(\pL\pM*[` + joiners + `])?[ ` + joiners + `]*$`)
)

// CleanName returns a name as it is stored, which may be empty. It drops the
// controls with which a name could disturb the text around it, and reports false
// for a name that is too long.
//
// It must never change a name that an earlier release let through, or the backups
// that hold that name would no longer open.
func CleanName(text string) (name string, ok bool) {
	name = flagOrControl.ReplaceAllStringFunc(text, func(match string) string {
		if r, _ := utf8.DecodeRuneInString(match); r == '🏴' || unicode.IsSpace(r) || strings.ContainsRune(joiners, r) {
			return match
		}
		return ""
	})
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	name = looseEnd.ReplaceAllString(strings.TrimLeft(name, " "+joiners), "$1")
	if len(name) > nameBytes || utf8.RuneCountInString(name) > nameCharacters {
		return "", false
	}
	return name, true
}
