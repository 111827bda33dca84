package judge

import "cmp"

// A Margin is the rule that decides between two scores.
type Margin int

// These are the margins, in the order in which they are tried.
const (
	NoMargin Margin = iota
	ByReplay        // One of them was made with the mines known.
	ByCrossing
	ByStars
	ByNoHint // Only one of them took any hint.
	ByMoves
	ByGuesses
	ByHints
)

// Compare is negative if a is the better score, positive if b is, and zero for a
// draw. It also says what decided.
func Compare(a, b Score) (order int, by Margin) {
	if a.Replay != b.Replay {
		return oneIf(a.Replay) - oneIf(b.Replay), ByReplay
	}
	if !a.Won() && !b.Won() {
		return 0, NoMargin
	}
	for _, test := range [...]struct {
		by   Margin
		a, b int
	}{
		{ByCrossing, oneIf(!a.Won()), oneIf(!b.Won())},
		{ByStars, -a.Stars, -b.Stars},
		{ByNoHint, min(a.Hints, 1), min(b.Hints, 1)},
		{ByMoves, a.Moves, b.Moves},
		{ByGuesses, a.Guesses, b.Guesses},
		{ByHints, a.Hints, b.Hints},
	} {
		if test.a != test.b {
			return cmp.Compare(test.a, test.b), test.by
		}
	}
	return 0, NoMargin
}

// Duel is [Compare] for a challenge, which has no winner if either score is a replay.
func Duel(a, b Score) (order int, by Margin) {
	if a.Replay || b.Replay {
		return 0, ByReplay
	}
	return Compare(a, b)
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
