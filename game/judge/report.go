package judge

import (
	"cmp"
	"slices"

	"minefield/game"
	"minefield/game/solver"
)

// A Report is an attempt with every move judged. Moves count from 1, and 0 is none.
type Report struct {
	Score
	Route   game.Route
	Steps   []Step
	LostOn  int   // See [Board.LostOn].
	Moments []int // These are the moves to learn from, in order.
	Key     int   // This is the moment that mattered most.
}

// A Step is one move, beside what the par walker would have done.
type Step struct {
	solver.Step
	Par solver.ParChoice
}

// Better is the proved-safe cell that the move should have headed for, if any.
func (s Step) Better() game.Cell {
	if s.Par.Detour {
		return s.Par.Target
	}
	return s.Instead
}

// Judge judges an attempt. Any step that was not proved safe is a guess.
func (b *Board) Judge(a Attempt) *Report {
	r := &Report{Score: b.Outcome(a), Route: a.Route}
	// LostOn rests on the mines, so it is told only of a game that is plainly lost.
	if g := b.After(a.Route); g.Over() || SpareMoves(g) < 0 {
		r.LostOn = b.LostOn(a.Route)
	}
	choices := solve(b, "par choices", a.Route, solver.ParChoices)
	for i, step := range solve(b, "review", a.Route, solver.Review) {
		r.Steps = append(r.Steps, Step{step, choices[i]})
		if step.Verdict != solver.Safe {
			r.Guesses++
		}
		fatal := r.Status == game.HitMine && i+1 == r.Moves
		if step.Verdict == solver.Blunder || step.Verdict == solver.Gamble || choices[i].Detour || i+1 == r.LostOn || fatal {
			r.Moments = append(r.Moments, i+1)
		}
	}
	r.Key = r.keyMoment()
	return r
}

// keyMoment is what lost the game, or else the riskiest gamble, or else the first detour.
func (r *Report) keyMoment() int {
	switch {
	case r.LostOn > 0:
		return r.LostOn
	case r.Status == game.HitMine:
		return r.Moves
	case len(r.Moments) == 0:
		return 0
	}
	return slices.MaxFunc(r.Moments, func(a, b int) int { return cmp.Compare(r.Steps[a-1].Risk, r.Steps[b-1].Risk) })
}

// Detours counts the detours up to and including a move.
func (r *Report) Detours(move int) (n int) {
	for _, step := range r.Steps[:move] {
		n += oneIf(step.Par.Detour)
	}
	return n
}

// Survival is the chance that a route like this meets no mine. It reports false if
// a step has no odds.
func (r *Report) Survival() (chance float64, ok bool) {
	chance = 1
	for _, step := range r.Steps {
		if step.Verdict == solver.NoOdds {
			return 0, false
		}
		chance *= 1 - step.Risk
	}
	return chance, true
}
