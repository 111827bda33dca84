package solver

import (
	"math/rand/v2"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// A reasoning is what a walker works out after each new count. It reports false
// if that is past the bound on work.
type reasoning func(*knowledge) bool

func bySingles(*knowledge) bool { return true } // Seeing a count has already applied that rule.

func byPairs(k *knowledge) bool {
	k.pairUp()
	return true
}

// crosses reports whether a walker reaches the goal in the given moves. It
// chooses as the par walker does, but breaks ties at random.
func crosses(field game.Field, reason reasoning, ties *rand.Rand, moves int) bool {
	kind, mines := field.Board().Kind(), field.Mines()
	sw := newSweeper(kind)
	defer sw.done()
	k := newKnowledge(kind, sw)
	d := grid.NewDistances(&k.Map)
	for at := game.Start(); at != kind.Goal(); {
		k.see(at, mines.Around(at))
		if !reason(k) {
			return false
		}
		d.Measure(at)
		to, ok := anyCandidate(d, moves, ties)
		if !ok {
			return false
		}
		at, moves = to.Cell(), moves-d.Walk(to)
	}
	return true
}

// anyCandidate draws one of the proved-safe cells on the edge with the fewest
// moves to the goal. It reports false if none fits in the moves left.
func anyCandidate(d *grid.Distances, movesLeft int, ties *rand.Rand) (choice grid.Spot, ok bool) {
	least, tied := movesLeft, 0
	for _, s := range d.Edge {
		if d.Map.Status[s] != grid.Safe || d.Via(s) > least {
			continue
		}
		if d.Via(s) < least {
			least, tied = d.Via(s), 0
		}
		tied++
		if ties.IntN(tied) == 0 {
			choice = s
		}
	}
	return choice, tied > 0
}
