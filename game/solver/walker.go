package solver

import (
	"math/rand/v2"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// Depths are the hardest rules that a flawless walker may use on a board of this
// level. A level promises that the first of them is enough.
func (l Level) Depths() []Rule {
	switch l {
	case Easy:
		return []Rule{Single, Pair, Deep}
	case Medium, Hard:
		return []Rule{Pair, Deep}
	}
	return []Rule{Deep}
}

// reason proves all that it can with the rules up to a depth. It reports false if
// that is past the work limit.
func (k *knowledge) reason(depth Rule) bool {
	switch depth {
	case Pair:
		k.pairUp()
	case Deep:
		return k.settle()
	}
	return true // Seeing a count has already applied the single rule.
}

// FlawlessWalk returns the route of a walker who follows the par rule, but reasons
// only to the given depth and breaks ties at random. It reports false if the
// walker does not cross.
func FlawlessWalk(field game.Field, depth Rule, ties *rand.Rand) (game.Route, bool) {
	kind := field.ID().Kind()
	sw := newSweeper(kind)
	defer sw.done()
	return newKnowledge(kind, sw).walk(field, game.Start(), kind.MaxMoves(), depth, func(d *grid.Distances, movesLeft int) (grid.Spot, bool) {
		return anyCandidate(d, movesLeft, ties)
	})
}

// walk goes from one chosen cell to the next, until it reaches the goal or has
// nothing to choose. It returns the moves that it made.
func (k *knowledge) walk(field game.Field, at game.Cell, movesLeft int, depth Rule, choose func(*grid.Distances, int) (grid.Spot, bool)) (game.Route, bool) {
	mines, d := field.Mines(), grid.NewDistances(&k.Map)
	route := make([]game.Dir, 0, movesLeft)
	for at != k.Kind.Goal() {
		k.see(at, mines.Around(at))
		if !k.reason(depth) {
			return game.Route(route), false
		}
		d.Measure(at)
		to, ok := choose(d, movesLeft-len(route))
		if !ok {
			return game.Route(route), false
		}
		route, at = d.AppendPath(route, to), to.Cell()
	}
	return game.Route(route), true
}

// anyCandidate draws one of the proved-safe cells on the frontier with the fewest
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
