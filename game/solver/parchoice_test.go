package solver

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minefield/game"
)

// onTheWay follows the rule for a detour to the letter.
func onTheWay(w *game.Window, to game.Cell) bool {
	walked := w.Visited()
	odds := bruteOdds(w, walked)
	walks := distances(w.Kind(), w.Position(), walked.Has)
	rest := distances(w.Kind(), to, walked.Has)
	onward := distances(w.Kind(), w.Kind().Goal(), func(c game.Cell) bool { return odds[c] != 1 })
	least, found := math.MaxInt, false
	for c, walk := range walks {
		if _, reaches := onward[c]; !reaches || walked.Has(c) || odds[c] != 0 || walk+onward[c] > least {
			continue
		}
		left, leads := rest[c]
		found = found && walk+onward[c] == least || leads && left == walk-1
		least = walk + onward[c]
	}
	return found || least == math.MaxInt
}

func TestDetoursAgreeWithBruteForce(t *testing.T) {
	seen := map[bool]int{}
	check(t, func(t *rapid.T) {
		before, dirs := luckyGame(t), game.Dirs()
		after, err := before.Move(rapid.SampledFrom(dirs[:]).Draw(t, "dir"))
		if err != nil {
			return
		}
		last := len(before.Route())
		want := Review(after)[last].Verdict == Safe && !onTheWay(before.Window(), after.Position())
		seen[want]++
		if ParChoices(after, "")[last].Detour != want {
			t.Fatalf("board %v, %s: want a detour to be %t", after.Field().ID(), after.Route(), want)
		}
	})
	if seen[true] < 100 || seen[false] < 100 {
		t.Errorf("too few of each were tried: %v", seen)
	}
}

func TestTheParRouteHasNoDetour(t *testing.T) {
	for seed := range uint32(500) {
		field := game.Classic().BoardID(seed).Field()
		route, _ := Par(field)
		g, _ := field.Replay(route)
		if i := slices.IndexFunc(ParChoices(g, ""), func(w ParChoice) bool { return w.Detour }); i >= 0 {
			t.Errorf("board %d: move %d of %s", seed, i+1, route)
		}
	}
}
