package narrate

import (
	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/result"
	"minefield/web/words"
)

// verdicts are in the order of a tally.
var verdicts = []struct {
	solver.Verdict
	name, tally string
}{
	{solver.Safe, "verdict.safe", "tally.safe"},
	{solver.Forced, "verdict.forced", "tally.forced"},
	{solver.Gamble, "verdict.gamble", "tally.gamble"},
	{solver.Blunder, "verdict.blunder", "tally.blunder"},
	{solver.NoOdds, "verdict.unrated", "tally.unrated"},
}

// Move judges one move, counting from 1. Move 0 is the start.
func Move(r *result.Result, move int) words.Message {
	if move == 0 {
		return words.New("review.start")
	}
	step, name := r.Steps[move-1], ""
	for _, v := range verdicts {
		if v.Verdict == step.Verdict {
			name = v.name
		}
	}
	return words.Join(words.New("review.move", "Move", move, "Dir", step.Dir, "Verdict", words.New(name)), risk(r, move))
}

// risk tells the risk of a move, and the safe step there was instead.
func risk(r *result.Result, move int) words.Message {
	step := r.Steps[move-1]
	alone, instead := "review.guess", "review.guess_instead"
	switch step.Verdict {
	case solver.Safe:
		return words.New("review.safe")
	case solver.NoOdds:
		return words.New("review.tangled")
	case solver.Blunder:
		alone, instead = "review.blunder", "review.blunder_instead"
	}
	if step.Instead == (game.Cell{}) {
		return words.New(alone, "Risk", step.Risk)
	}
	return words.New(instead, "Risk", step.Risk, "Place", place(step.Instead, r.After(move-1).Position()))
}

// Tally sums the verdicts up: "11 safe, 1 gamble".
func Tally(r *result.Result) words.Message {
	counts := map[solver.Verdict]int{}
	for _, step := range r.Steps {
		counts[step.Verdict]++
	}
	var items []words.Message
	for _, v := range verdicts {
		if n := counts[v.Verdict]; n > 0 {
			items = append(items, words.New(v.tally, "Count", n))
		}
	}
	return words.List(items...)
}
