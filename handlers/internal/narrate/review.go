package narrate

import (
	"cmp"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/result"
	"minefield/web/words"
)

// verdicts are in the order of a tally.
var verdicts = []struct{ key, name, tally string }{
	{"safe", "verdict.safe", "tally.safe"},
	{"detour", "verdict.detour", "tally.detour"},
	{"forced", "verdict.forced", "tally.forced"},
	{"gamble", "verdict.gamble", "tally.gamble"},
	{"blunder", "verdict.blunder", "tally.blunder"},
	{"unrated", "verdict.unrated", "tally.unrated"},
}

// Verdicts are the solver's, with the safe moves that were detours told apart.
func Verdicts(r *result.Report) []string {
	all := make([]string, r.Moves)
	for i, step := range r.Steps {
		if all[i] = cmp.Or(string(step.Verdict), "unrated"); r.Ways[i].Detour {
			all[i] = "detour"
		}
	}
	return all
}

// Move judges one move, counting from 1. Move 0 is the start.
func Move(r *result.Report, move int) words.Message {
	if move == 0 {
		return words.New("review.start")
	}
	var name, lost words.Message
	key := Verdicts(r)[move-1]
	for _, v := range verdicts {
		if v.key == key {
			name = words.New(v.name)
		}
	}
	if move == r.LostOn {
		lost = words.New("review.lost")
	} else if move == r.Moves && r.Status == game.HitMine {
		lost = words.New("review.fatal")
	}
	return words.Join(words.New("review.move", "Move", move, "Dir", r.Steps[move-1].Dir, "Verdict", name), choice(r, move), lost)
}

// choice tells the risk of a move, and what was better. It names cells by row and
// column, which are true beside any picture.
func choice(r *result.Report, move int) words.Message {
	step, way, better := r.Steps[move-1], r.Ways[move-1], r.Better(move)
	blunder := step.Verdict == solver.Blunder
	switch {
	case way.Detour:
		return words.New("review.detour", "Dir", way.Dir, "Cell", better)
	case step.Verdict == solver.Safe && move == r.LostOn && way.Dir != 0:
		return words.New("review.looked_best", "Detours", r.Detours(move))
	case step.Verdict == solver.Safe:
		return words.New("review.safe")
	case step.Verdict == solver.NoOdds:
		return words.New("review.tangled")
	case better != game.Cell{}:
		return words.New("review.instead", "Blunder", blunder, "Risk", step.Risk, "Cell", better)
	case way.Dir != 0:
		return words.New("review.spent", "Blunder", blunder, "Risk", step.Risk)
	}
	return words.New("review.no_way", "Blunder", blunder, "Risk", step.Risk)
}

// Tally sums the verdicts up: "11 safe, 1 gamble".
func Tally(r *result.Report) words.Message {
	counts := map[string]int{}
	for _, key := range Verdicts(r) {
		counts[key]++
	}
	var items []words.Message
	for _, v := range verdicts {
		if n := counts[v.key]; n > 0 {
			items = append(items, words.New(v.tally, "Count", n))
		}
	}
	return words.List(items...)
}
