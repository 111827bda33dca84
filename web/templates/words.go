package templates

import (
	"strconv"

	"minefield/web/words"
)

// say looks a message up in the page's language.
func (f *Frame) say(id string, values ...any) string { return words.New(id, values...).In(f.Language) }

func (f *Frame) number(n int) string { return f.say("grammar.number", "Number", n) }

// Percent writes a risk in English. Only a proof reads as 0% or 100%.
func Percent(risk float64) string { return words.New("grammar.chance", "Chance", risk).String() }

// Count writes a number with its noun: "1 move", "2 moves".
//
// Deprecated: The catalogue in [words] has plural forms for every language.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
