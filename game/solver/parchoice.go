package solver

import (
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// A ParChoice is where the par walker would have headed from the position before
// a move. It is zero if no new cell was proved safe, or if the position was past
// the work limit.
type ParChoice struct {
	Dir    game.Dir
	Target game.Cell
	// Fits means that the goal might be reached that way in the moves left.
	Fits bool
	// Detour means that the move was safe, but that no flawless walker could have
	// made it, at any depth that the board's level allows.
	Detour bool
}

// Judging a whole game needs the exact odds of many positions, so its work limit is far lower than a review's.
const wholeGameBound = questionBound >> 4

const anyLength = grid.Spots

// ParChoices returns the par walker's choice before each move of a game on a board of the given level.
func ParChoices(g game.Game, level Level) []ParChoice {
	kind, mines := g.Field().ID().Kind(), g.Field().Mines()
	sw := newSweeper(kind)
	defer sw.done()
	sw.budget = wholeGameBound
	if level == Expert { // Between deep stalls, a person reasons as on a Hard board.
		level = Hard
	}
	depths := level.Depths()
	walkers := make([]*knowledge, len(depths))
	for i := range walkers {
		walkers[i] = newKnowledge(kind, sw)
	}
	exact := walkers[len(walkers)-1]
	d := grid.NewDistances(&exact.Map)

	choices := make([]ParChoice, 0, len(g.Route()))
	at := game.Start()
	for _, to := range g.Route().Steps() {
		for _, k := range walkers {
			k.see(at, mines.Around(at))
		}
		var choice ParChoice
		movesLeft := kind.MaxMoves() - len(choices)
		if exact.settle() {
			choice = parChoice(d, at, to, movesLeft)
		}
		for i, k := range walkers[:len(walkers)-1] {
			if choice.Detour && k.reason(depths[i]) && couldStep(grid.NewDistances(&k.Map), at, to, movesLeft) {
				choice.Detour = false
			}
		}
		choices, at = append(choices, choice), to
	}
	return choices
}

func parChoice(d *grid.Distances, at, to game.Cell, movesLeft int) ParChoice {
	d.Measure(at)
	best, ok := candidate(d, anyLength)
	if !ok {
		return ParChoice{}
	}
	choice := ParChoice{Dir: d.AppendPath(nil, best)[0], Target: best.Cell(), Fits: d.Via(best) <= movesLeft}
	choice.Detour = at.Step(choice.Dir) != to && d.Map.Risk[grid.At(to)] == 0 && !couldStep(d, at, to, anyLength)
	return choice
}

// couldStep reports whether a step is on a shortest way to one of the best candidates.
func couldStep(d *grid.Distances, at, to game.Cell, movesLeft int) bool {
	d.Measure(at)
	best, ok := candidate(d, movesLeft)
	if !ok {
		return false
	}
	least := d.Via(best)
	if step := grid.At(to); d.Map.Status[step] != grid.Visited {
		return d.Map.Status[step] == grid.Safe && d.Via(step) == least
	}
	d.Measure(to)
	_, closer := candidate(d, least-1)
	return closer
}

// DetourRoutes returns two routes from a position to the goal, by what was known
// there: the par walker's, and the best that begins with a given safe move. Both
// are empty if the par walker has none.
func DetourRoutes(w *game.Window, dir game.Dir) (best, taken game.Route) {
	sw := newSweeper(w.Kind())
	defer sw.done()
	k := read(w, w.Visited(), sw)
	if !k.settle() {
		return "", ""
	}
	d := grid.NewDistances(&k.Map)
	from := func(at game.Cell, route []game.Dir) game.Route {
		d.Measure(at)
		next := grid.At(at)
		if k.Status[next] == grid.Visited {
			target, ok := candidate(d, anyLength)
			if !ok {
				return ""
			}
			route, next = d.AppendPath(route, target), target
		}
		return game.Route(d.AppendOnward(route, next))
	}
	return from(w.Position(), nil), from(w.Position().Step(dir), []game.Dir{dir})
}

// LastChance returns the last of some moves before which the par walker, taking
// over, would have crossed in the moves left. Moves count from 1, and 0 is none.
func LastChance(g game.Game, moves []int) int {
	// Walking costs little beside the odds, but a long game has many moves to try.
	const statesPerMove = 100
	sw := newSweeper(g.Field().ID().Kind())
	defer sw.done()
	sw.budget = wholeGameBound
	for _, move := range slices.Backward(moves) {
		before, _ := g.Field().Replay(g.Route()[:move-1])
		if _, possible := before.Shortest(); !possible || sw.budget <= 0 && !sw.unbounded {
			continue
		}
		w := before.Window()
		route, crossed := read(w, w.Visited(), sw).walk(g.Field(), w.Position(), w.MovesLeft(), Deep, candidate)
		if crossed {
			return move
		}
		sw.budget -= statesPerMove * len(route)
	}
	return 0
}
