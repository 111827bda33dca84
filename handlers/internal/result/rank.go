package result

import (
	"cmp"
	"slices"
)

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

// Rank sorts some items, the best first, and returns the rank of each. Equal scores
// share one, and a replay has 0.
func Rank[T any](items []T, score func(T) Score) []int {
	order := func(a, b T) int {
		order, _ := Compare(score(a), score(b))
		return order
	}
	slices.SortStableFunc(items, order)
	ranks := make([]int, len(items))
	for i, item := range items {
		switch {
		case score(item).Replay:
		case i > 0 && order(items[i-1], item) == 0:
			ranks[i] = ranks[i-1]
		default:
			ranks[i] = i + 1
		}
	}
	return ranks
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
