package result

import "cmp"

// A Margin is what tells two scores apart.
type Margin int

// The margins, the weightiest first.
const (
	None Margin = iota
	Crossing
	Moves
	Guesses
	Hints
)

// Compare is negative if a is the better score, positive if b is, and zero for a
// draw. It also says what decided.
func Compare(a, b Score) (order int, by Margin) {
	if !a.Won() && !b.Won() {
		return 0, None
	}
	for _, test := range [...]struct {
		by   Margin
		a, b int
	}{
		{Crossing, oneIf(!a.Won()), oneIf(!b.Won())},
		{Moves, a.Moves, b.Moves},
		{Guesses, a.Guesses, b.Guesses},
		{Hints, a.Hints, b.Hints},
	} {
		if test.a != test.b {
			return cmp.Compare(test.a, test.b), test.by
		}
	}
	return 0, None
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
