package result

import "cmp"

// A Margin is what tells two scores apart.
type Margin int

// The margins, the weightiest first.
const (
	None   Margin = iota
	Replay        // it was made with the mines known
	Crossing
	Unaided // only one of them took any hint
	Moves
	Guesses
	Hints
)

// Compare is negative if a is the better score, positive if b is, and zero for a
// draw. It also says what decided.
func Compare(a, b Score) (order int, by Margin) {
	if a.Replay != b.Replay {
		return oneIf(a.Replay) - oneIf(b.Replay), Replay
	}
	if !a.Won() && !b.Won() {
		return 0, None
	}
	for _, test := range [...]struct {
		by   Margin
		a, b int
	}{
		{Crossing, oneIf(!a.Won()), oneIf(!b.Won())},
		{Unaided, min(a.Hints, 1), min(b.Hints, 1)},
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

// Duel is [Compare] for a challenge, which names no winner with a replay to go on.
func Duel(a, b Score) (order int, by Margin) {
	if a.Replay || b.Replay {
		return 0, Replay
	}
	return Compare(a, b)
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
