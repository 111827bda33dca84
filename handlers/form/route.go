package form

import (
	"strings"
	"unicode"

	"minefield/game"
)

// Route reads moves as a script would print them: letters or words, in a list of
// any shape.
func Route(text string) (game.Route, error) {
	var letters strings.Builder
	for item := range strings.FieldsFuncSeq(text, separates) {
		if dir, err := game.ParseDir(item); err == nil {
			item = string(rune(dir))
		}
		letters.WriteString(item)
	}
	return game.ParseRoute(letters.String())
}

func separates(r rune) bool {
	return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Quotation_Mark) || strings.ContainsRune(",;.[]{}()，、", r)
}
