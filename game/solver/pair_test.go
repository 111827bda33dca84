package solver

import (
	"testing"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// pairProves applies the rule for a pair just as it is worded.
func pairProves(k *knowledge, a, b game.Cell) bool {
	var onlyA, onlyB, shared int8
	for c := range k.Kind.Cells() {
		switch {
		case k.Status[grid.At(c)] != grid.Unknown:
		case c.Touches(a) && c.Touches(b):
			shared++
		case c.Touches(a):
			onlyA++
		case c.Touches(b):
			onlyB++
		}
	}
	return shared > 0 && onlyA+onlyB > 0 && k.needs[grid.At(a)]-k.needs[grid.At(b)] == onlyA
}

func provingPairs(k *knowledge) (pairs int) {
	for a := range k.Counts.All() {
		for b := range k.Counts.All() {
			if a.Distance(b) <= 4 && pairProves(k, a, b) {
				pairs++
			}
		}
	}
	return pairs
}

func TestPairsProveAllThatTheyCanAndNothingFalse(t *testing.T) {
	kind, _ := game.Preset("dense")
	used := 0
	for seed := range uint32(60) {
		field := kind.BoardID(seed).Field()
		k, mines := newKnowledge(kind, nil), field.Mines()
		k.see(game.Start(), 0)
		for _, at := range wander(field, uint64(seed), 39, 5).Route().Steps() {
			k.see(at, mines.Around(at))
			used += provingPairs(k)
			k.pairUp()
			if provingPairs(k) > 0 {
				t.Fatalf("board %v: a pair is left unused at %v", field.ID(), at)
			}
		}
		for c := range kind.Cells() {
			if status := k.Status[grid.At(c)]; status != grid.Unknown && (status == grid.Mined) != mines.Has(c) {
				t.Errorf("board %v: %v is wrongly proved", field.ID(), c)
			}
		}
	}
	if used < 100 {
		t.Errorf("only %d pairs came up", used)
	}
}
