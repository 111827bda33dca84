package view

import (
	"cmp"
	"slices"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/solver"
	"minefield/web/words"
)

// A Verdict is one of the solver's verdicts, or a safe move that was a detour.
type Verdict struct {
	// Style picks its colour and sign. Name and Meaning are ids of messages.
	Style, Name, Meaning string
	tally, symbol        string
}

// Verdicts are in the order in which a tally lists them.
var Verdicts = []Verdict{
	{"safe", "verdict.safe", "help.safe", "tally.safe", "🟩"},
	{"detour", "verdict.detour", "help.detour", "tally.detour", "🟦"},
	{"forced", "verdict.forced", "help.forced", "tally.forced", "🟨"},
	{"gamble", "verdict.gamble", "help.gamble", "tally.gamble", "🟧"},
	{"blunder", "verdict.blunder", "help.blunder", "tally.blunder", "🟥"},
	{"unrated", "verdict.unrated", "", "tally.unrated", "⬜"},
}

// VerdictOf returns the verdict on a step.
func VerdictOf(step judge.Step) Verdict {
	style := cmp.Or(string(step.Verdict), "unrated")
	if step.Par.Detour {
		style = "detour"
	}
	return Verdicts[slices.IndexFunc(Verdicts, func(v Verdict) bool { return v.Style == style })]
}

// verdictTally counts the verdicts, as in "11 safe, 1 gamble".
func verdictTally(r *judge.Report) words.Message {
	counts := map[Verdict]int{}
	for _, step := range r.Steps {
		counts[VerdictOf(step)]++
	}
	var items []words.Message
	for _, v := range Verdicts {
		if counts[v] > 0 {
			items = append(items, words.New(v.tally, "Count", counts[v]))
		}
	}
	return words.List(items...)
}

// Judgement tells of one move, counting from 1. Move 0 is the start.
func Judgement(r *judge.Report, move int) words.Message {
	if move == 0 {
		return words.New("review.start")
	}
	var result words.Message
	if move == r.LostOn {
		result = words.New("review.lost")
	} else if move == r.Moves && r.Status == game.HitMine {
		result = words.New("review.fatal")
	}
	step := r.Steps[move-1]
	return words.Join(words.New("review.move", "Move", move, "Dir", step.Dir, "Verdict", words.New(VerdictOf(step).Name)), choice(r, move), result)
}

// choice tells the risk of a move, and what was better. It names cells by row and
// column, so that it is true beside any picture.
func choice(r *judge.Report, move int) words.Message {
	step := r.Steps[move-1]
	blunder := step.Verdict == solver.Blunder
	switch {
	case step.Par.Detour:
		return words.New("review.detour", "Dir", step.Par.Dir, "Cell", step.Better())
	case step.Verdict == solver.Safe && move == r.LostOn && step.Par.Dir != 0:
		return words.New("review.looked_best", "Detours", r.Detours(move))
	case step.Verdict == solver.Safe:
		return words.New("review.safe")
	case step.Verdict == solver.NoOdds:
		return words.New("review.tangled")
	case step.Better() != game.Cell{}:
		return words.New("review.instead", "Blunder", blunder, "Risk", step.Risk, "Cell", step.Better())
	case step.Par.Dir != 0:
		return words.New("review.spent", "Blunder", blunder, "Risk", step.Risk)
	}
	return words.New("review.no_way", "Blunder", blunder, "Risk", step.Risk)
}
