package templates

import (
	"math"
	"strconv"
)

// Percent writes a risk for players. Only a proof reads as 0% or 100%.
func Percent(risk float64) string {
	switch rounded := int(math.Round(100 * risk)); {
	case rounded == 0 && risk > 0:
		return "<1%"
	case rounded == 100 && risk < 1:
		return ">99%"
	default:
		return strconv.Itoa(rounded) + "%"
	}
}

// Count writes a number with its noun: "1 move", "2 moves".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

func parNote(par int) string {
	if par == 0 {
		return " · no par"
	}
	return " · par " + strconv.Itoa(par)
}
