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
	// Style picks its colour and shape. Name and Meaning are ids of messages.
	Style, Name, Meaning string
	tally, symbol        string
}

// Verdicts are in the order in which a tally lists them.
var Verdicts = []Verdict{
	{"safe", "verdict.safe", "", "tally.safe", ""},
	{"detour", "verdict.detour", "help.detour", "tally.detour", "🟦"},
	{"forced", "verdict.forced", "help.forced", "tally.forced", "🟨"},
	{"gamble", "verdict.gamble", "help.gamble", "tally.gamble", "🟧"},
	{"blunder", "verdict.blunder", "help.blunder", "tally.blunder", "🟥"},
	{"unrated", "verdict.unrated", "", "tally.unrated", "⬛"},
}

// VerdictOf returns the verdict on a step.
func VerdictOf(step judge.Step) Verdict {
	style := cmp.Or(string(step.Verdict), "unrated")
	if step.Par.Detour {
		style = "detour"
	}
	return Verdicts[slices.IndexFunc(Verdicts, func(v Verdict) bool { return v.Style == style })]
}

// symbol stands for a step in a shared result. A step back looks like any other that
// took no thought, so the symbols give away nothing of the route's shape.
func symbol(step judge.Step) string {
	switch v := VerdictOf(step); {
	case v.symbol != "":
		return v.symbol
	case needsTwo(step):
		return "🟪"
	case step.Effort == solver.SingleEffort:
		return "🟩"
	}
	return "⬜"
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

// Judgement is the review of a move in words alone, for screen readers and programs. Moves count from 1.
func Judgement(r *judge.Report, move int) words.Message {
	return words.Join(moveHeading(r, move), moveSentence(r, move), betterPlace(r, move))
}

func moveHeading(r *judge.Report, move int) words.Message {
	step := r.Steps[move-1]
	return words.New("review.move", "Move", move, "Dir", step.Dir, "Verdict", words.New(VerdictOf(step).Name))
}

var effortMessages = map[solver.Effort]string{
	solver.BackEffort: "effort.back", solver.FreeEffort: "effort.free", solver.SingleEffort: "effort.single",
	solver.PairEffort: "effort.pair", solver.DeepEffort: "effort.deep", solver.Unproved: "effort.deep",
}

// moveSentence says what was known of a move, what was better, and what came of it.
func moveSentence(r *judge.Report, move int) words.Message {
	var known, result words.Message
	step := r.Steps[move-1]
	switch {
	case step.Par.Detour || move == r.Lapse.Move && r.Lapse.Wasted:
		known = words.New("review.detour")
	case step.Verdict == solver.Safe:
		known = words.New(effortMessages[step.Effort])
	case step.Verdict == solver.NoOdds:
		known = words.New("review.tangled")
	case step.Verdict == solver.Blunder:
		known = words.New("review.blunder")
	case move == r.Lapse.Move:
		known = words.New("review.guess", "Risk", r.Lapse.Taken)
	default:
		known = words.New("review.guess", "Risk", step.Risk)
	}
	fatal := move == r.Moves && r.Status == game.HitMine
	if fatal && step.Verdict != solver.Blunder {
		known = words.Join(known, words.New("review.fatal"))
	}
	switch {
	case move == r.Moves && r.Unlucky:
		result = words.New("ending.bad_luck")
	case move != r.Key || !r.Lost:
	case r.CouldHaveWon && !fatal:
		result = words.New("review.last_chance")
	case !r.CouldHaveWon && step.HasBetter():
		result = words.New("review.no_sure_win")
	}
	return words.Join(known, betterWay(r, move), result)
}

func betterWay(r *judge.Report, move int) words.Message {
	step := r.Steps[move-1]
	switch better, ok := r.BetterThan(move); {
	case ok && better.Risk > 0:
		return words.New("review.better_guess", "Dir", better.Dir, "Risk", better.Risk)
	case ok && step.Verdict == solver.Safe:
		return words.New("review.shorter", "Dir", better.Dir)
	case ok:
		return words.New("review.safer", "Dir", better.Dir)
	case step.Mistake() && step.Par.Dir != 0 || step.Verdict == solver.Forced:
		return words.New("review.nothing_fitted")
	}
	return words.Message{}
}

func betterPlace(r *judge.Report, move int) words.Message {
	switch better, ok := r.BetterThan(move); {
	case !ok:
		return words.Message{}
	case better.Risk > 0:
		return words.New("proof.target_at", "Cell", better.Target)
	default:
		return words.New("proof.outlined_at", "Cell", better.Target)
	}
}
