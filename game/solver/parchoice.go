package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// A ParChoice is where the par walker would have headed from the position before
// a move, whether or not that fits in the moves left. It is zero if no new cell
// was proved safe, or if the position was past the bound on work.
type ParChoice struct {
	Dir    game.Dir
	Target game.Cell
	// Detour means that the move was safe, but led to no cell as good as Target.
	Detour bool
}

// ParChoices needs the exact odds of every position, so it gives up far sooner than a review.
const parChoicesBound = questionBound >> 4

// ParChoices returns the par walker's choice before each move of a game.
func ParChoices(g game.Game) []ParChoice {
	kind, mines := g.Field().Board().Kind(), g.Field().Mines()
	sw := newSweeper(kind)
	defer sw.done()
	sw.budget = parChoicesBound
	k := newKnowledge(kind, sw)
	d := grid.NewDistances(&k.Map)
	choices := make([]ParChoice, 0, len(g.Route()))
	at := game.Start()
	for _, to := range g.Route().Steps() {
		var choice ParChoice
		k.see(at, mines.Around(at))
		if k.settle() {
			choice = parChoice(d, at, to)
		}
		choices, at = append(choices, choice), to
	}
	return choices
}

func parChoice(d *grid.Distances, at, to game.Cell) ParChoice {
	const anyLength = grid.Spots
	d.Measure(at)
	best, ok := candidate(d, anyLength)
	if !ok {
		return ParChoice{}
	}
	choice, least := ParChoice{Dir: d.AppendPath(nil, best)[0], Target: best.Cell()}, d.Via(best)
	switch step := grid.At(to); d.Map.Status[step] {
	case grid.Safe:
		choice.Detour = d.Via(step) > least
	case grid.Visited:
		d.Measure(to)
		best, _ = candidate(d, anyLength)
		choice.Detour = d.Via(best) >= least
	}
	return choice
}
