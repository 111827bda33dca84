package judge

import (
	"slices"

	"minefield/game"
	"minefield/game/solver"
)

// A Report is an attempt with every move judged. Moves count from 1, and 0 is none.
type Report struct {
	Score
	Route game.Route
	Steps []Step
	// Lost means that the game was lost, or that the counts show it can no longer be won.
	Lost bool
	// LostOn is set only if Lost is, since it rests on the mines. See [Board.LostOn].
	LostOn int
	// Key is the move that mattered most: a mistake to put right or, with three stars, the best deduction.
	Key int
	// CouldHaveWon means that the par walker, taking over before the key move of a lost game, would have crossed.
	CouldHaveWon bool
	// Lapse is set if a lost game has no mistake to put right, but has a move that was worse than the hint.
	Lapse solver.Lapse
	// Unlucky means that a game was lost with no mistake, no wasted move and no poor guess.
	Unlucky bool
}

// A Step is one move, beside what the par walker would have done.
type Step struct {
	solver.Step
	Effort solver.Effort
	Par    solver.ParChoice
}

// Guess reports whether the move was not proved safe.
func (s Step) Guess() bool { return s.Verdict != solver.Safe }

// Mistake reports whether the move was a blunder, a gamble or a detour.
func (s Step) Mistake() bool { return isRash(s.Step) || s.Par.Detour }

func isRash(s solver.Step) bool { return s.Verdict == solver.Blunder || s.Verdict == solver.Gamble }

// FirstRashMove is a route's first gamble or blunder, or 0 if it has none.
func (b *Board) FirstRashMove(route game.Route) int {
	return slices.IndexFunc(solve(b, "verdicts", b.After(route), solver.Review), isRash) + 1
}

// HasBetter reports whether the move was a mistake, and the par walker's way fitted in the moves left.
func (s Step) HasBetter() bool { return s.Mistake() && s.Par.Fits }

// Judge judges an attempt.
func (b *Board) Judge(a Attempt) *Report { return b.JudgeKnowing(a, game.CellSet{}) }

// JudgeKnowing judges an attempt by a player who knew of some mines. That can change
// why it was lost, but no verdict and no star.
func (b *Board) JudgeKnowing(a Attempt, known game.CellSet) *Report {
	g := b.After(a.Route)
	r := &Report{Score: b.Outcome(a), Route: a.Route, Steps: solve(b, "steps", g, b.steps)}
	r.Guesses = len(r.MovesThat(Step.Guess))
	r.Rated = b.Level != "" && g.Over()
	if r.Rated {
		r.Stars = r.stars(b.Par)
	}
	r.Lost = g.Over() && !r.Won() || SpareMoves(g.Knowing(known)).Unwinnable()
	switch {
	case r.Lost:
		b.explainLoss(r, g.Knowing(known))
	case r.Stars == MaxStars:
		r.Key = r.BestDeduction()
	default:
		r.Key = r.riskiest(func(s Step) bool { return s.Verdict == solver.Gamble })
		if r.Key == 0 {
			r.Key = r.FirstDetour()
		}
	}
	return r
}

func (b *Board) steps(g game.Game) []Step {
	efforts, choices := solver.Efforts(g), solver.ParChoices(g, b.Level)
	steps := make([]Step, len(g.Route()))
	for i, step := range solver.Review(g) {
		steps[i] = Step{step, efforts[i], choices[i]}
	}
	return steps
}

// CrossingStars is what a won attempt adds to a total. A board with no level gives no
// stars of its own, but crossing it counts as one.
func (b *Board) CrossingStars(a Attempt) int {
	if b.Level == "" {
		return 1
	}
	return b.Judge(a).Stars
}

// MaxStars is the most stars that an attempt can earn.
const MaxStars = 3

// stars measure only what the player controls, and each needs the one before.
func (r *Report) stars(par int) int {
	switch {
	case !r.Won():
		return 0
	case !r.Clean():
		return 1
	case r.FirstDetour() > 0 && r.Moves > par:
		return 2
	}
	return MaxStars
}

// BestDeduction is the first step of the greatest effort, if any step took thought.
func (r *Report) BestDeduction() int {
	for _, effort := range []solver.Effort{solver.DeepEffort, solver.PairEffort, solver.SingleEffort} {
		if i := slices.IndexFunc(r.Steps, func(s Step) bool { return s.Effort == effort }); i >= 0 {
			return i + 1
		}
	}
	return 0
}

// MovesThat lists the moves that match.
func (r *Report) MovesThat(match func(Step) bool) (moves []int) {
	for i, step := range r.Steps {
		if match(step) {
			moves = append(moves, i+1)
		}
	}
	return moves
}

func (r *Report) riskiest(match func(Step) bool) (worst int) {
	for _, move := range r.MovesThat(match) {
		if worst == 0 || r.Steps[move-1].Risk > r.Steps[worst-1].Risk {
			worst = move
		}
	}
	return worst
}

// RiskiestGuess is the move that cost the second star, if a move did.
func (r *Report) RiskiestGuess() int { return r.riskiest(Step.Guess) }

// FirstDetour is the move that cost the third star, if a move did.
func (r *Report) FirstDetour() int {
	return slices.IndexFunc(r.Steps, func(s Step) bool { return s.Par.Detour }) + 1
}

// Moments are the moves worth jumping to: mistakes, guesses, hard deductions and the key move.
func (r *Report) Moments() []int {
	moves := r.MovesThat(func(s Step) bool { return s.Mistake() || s.Guess() || s.Effort.AtLeast(solver.PairEffort) })
	if i, found := slices.BinarySearch(moves, r.Key); r.Key > 0 && !found {
		moves = slices.Insert(moves, i, r.Key)
	}
	return moves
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
