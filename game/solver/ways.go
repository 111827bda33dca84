package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// A Way is the par walker's way on from the position before a move, whether or
// not it fits in the moves left. It is zero if no new cell was proved safe, or
// if the position was past the bound on work.
type Way struct {
	Dir    game.Dir
	Target game.Cell
	// Detour means that the move was safe, but not on the way to any cell as good as Target.
	Detour bool
}

// Ways settles every position of a game, so it gives up far sooner than a review.
const waysBound = questionBound >> 4

// Ways returns the way on before each move of a game.
func Ways(g game.Game) []Way {
	kind, mines := g.Field().Board().Kind(), g.Field().Mines()
	sw := newSweeper(kind)
	defer sw.done()
	sw.budget = waysBound
	k := newKnowledge(kind, sw)
	d := grid.NewDistances(&k.Map)
	ways := make([]Way, 0, len(g.Route()))
	at := game.Start()
	for _, to := range g.Route().Steps() {
		var way Way
		if k.see(at, mines.Around(at)); k.settle() {
			way = wayOn(d, at, to)
		}
		ways, at = append(ways, way), to
	}
	return ways
}

func wayOn(d *grid.Distances, at, to game.Cell) Way {
	const anyLength = grid.Spots
	d.Measure(at)
	best, ok := candidate(d, anyLength)
	if !ok {
		return Way{}
	}
	way, least := Way{Dir: d.AppendPath(nil, best)[0], Target: best.Cell()}, d.Via(best)
	switch step := grid.At(to); d.Map.Status[step] {
	case grid.Safe:
		way.Detour = d.Via(step) > least
	case grid.Visited:
		d.Measure(to)
		best, _ = candidate(d, anyLength)
		way.Detour = d.Via(best) >= least
	}
	return way
}
