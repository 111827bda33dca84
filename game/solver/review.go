package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// A Verdict judges a step by what was known before it, not by how it came out.
type Verdict string

// The verdicts.
const (
	Safe    Verdict = "safe"    // its risk was 0
	Blunder Verdict = "blunder" // its risk was 1
	Gamble  Verdict = "gamble"  // a guess, while a proved-safe cell fitted in the moves left
	Forced  Verdict = "forced"  // a guess, with no such cell
	NoOdds  Verdict = ""        // the position was past the bound on work
)

// A Step is one reviewed move.
type Step struct {
	Dir     game.Dir
	Risk    float64
	Verdict Verdict
	// Instead is the proved-safe cell that a gamble or a blunder passed up, if
	// there was one.
	Instead game.Cell
}

// Review judges each move of a game.
func Review(g game.Game) []Step {
	kind := g.Field().Board().Kind()
	sw := newSweeper(kind)
	defer sw.done()
	return review(newKnowledge(kind, sw), g.Field().Mines(), g.Route())
}

func review(k *knowledge, mines game.CellSet, route game.Route) []Step {
	d := grid.NewDistances(&k.Map)
	steps := make([]Step, 0, len(route))
	at := game.Start()
	for dir, to := range route.Steps() {
		k.see(at, mines.Around(at))
		steps = append(steps, k.reviewStep(d, at, dir, k.Kind.MaxMoves()-len(steps)))
		at = to
	}
	return steps
}

func (k *knowledge) reviewStep(d *grid.Distances, at game.Cell, dir game.Dir, movesLeft int) Step {
	to := grid.At(at.Step(dir))
	// A proof stays a proof, so most steps need no sweep.
	if k.Risk[to] > 0 && !k.settle() {
		return Step{Dir: dir, Verdict: NoOdds}
	}
	step := Step{Dir: dir, Risk: k.Risk[to], Verdict: Safe}
	if step.Risk > 0 {
		d.Measure(at)
		instead, safeFits := candidate(d, movesLeft)
		step.Verdict, step.Instead = verdict(step.Risk, safeFits), instead.Cell()
	}
	return step
}

func verdict(risk float64, safeFits bool) Verdict {
	switch {
	case risk == 0:
		return Safe
	case risk == 1:
		return Blunder
	case safeFits:
		return Gamble
	}
	return Forced
}
