package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// A Verdict judges a step by what was known before it, not by how it came out.
type Verdict string

// The verdicts.
const (
	Safe    Verdict = "safe"    // Its risk was 0.
	Blunder Verdict = "blunder" // Its risk was 1.
	Gamble  Verdict = "gamble"  // It was a guess, while a proved-safe cell fitted in the moves left.
	Forced  Verdict = "forced"  // It was a guess, and no such cell fitted.
	NoOdds  Verdict = ""        // The position was past the work limit.
)

// A Step is one reviewed move.
type Step struct {
	Dir     game.Dir
	Risk    float64
	Verdict Verdict
}

// Review judges each move of a game.
func Review(g game.Game) []Step {
	kind := g.Field().ID().Kind()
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
		_, safeFits := candidate(d, movesLeft)
		step.Verdict = verdict(step.Risk, safeFits)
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
