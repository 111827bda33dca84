package handlers

import (
	"fmt"

	"minefield/game"
	"minefield/game/solver"
	"minefield/web/templates"
)

func hint(v *visit) error {
	if v.turn.Game.Over() {
		return game.ErrOver
	}
	// A hint that cannot be given is not counted.
	if err := v.advise(); err != nil {
		return err
	}
	v.turn.TakeHint()
	return nil
}

func (v *visit) advise() error {
	if v.facts.shortest == 0 {
		return solver.ErrHopeless // as the page has said from the start
	}
	advice, err := solver.Advise(v.turn.Game.Window(), v.facts.par != "")
	if err == nil {
		v.advice = &advice
	}
	return err
}

// standingHint is the hint taken since the last move, if any. It is worked out
// again, not stored.
func (v *visit) standingHint() *solver.Hint {
	if v.advice == nil && v.turn.Hinted {
		_ = v.advise() // it was given before, so it cannot fail
	}
	return v.advice
}

// explainHint says what to do and why, in one sentence.
func explainHint(h *solver.Hint, w *game.Window) string {
	step := fmt.Sprintf("%v, to %v", h.Dir, h.Target)
	if w.Position().Step(h.Dir) != h.Target {
		step = fmt.Sprintf("%v, heading for %v", h.Dir, h.Target)
	}
	switch clues := h.Clues.Len(); {
	case h.Verdict == solver.Forced:
		return fmt.Sprintf("A guess is needed, and the best is %s, at %s risk.", step, templates.Percent(h.Risk))
	case h.Verdict == solver.Gamble:
		return fmt.Sprintf("No safe cell is worth its moves, so guess: go %s, at %s risk.", step, templates.Percent(h.Risk))
	case w.Kind().InClearCorner(h.Target):
		return fmt.Sprintf("Go %s: that corner is always clear.", step)
	case clues == 0:
		return fmt.Sprintf("Go %s: this board has no mines.", step)
	case clues == 1:
		return fmt.Sprintf("Go %s: the marked 0 touches it, so it is safe.", step)
	default:
		return fmt.Sprintf("Go %s: the %d marked counts leave no room for a mine there.", step, clues)
	}
}

// oddsByTrail picks the odds of the unvisited cells that touch a visited one.
func oddsByTrail(w *game.Window, odds [][]float64) map[game.Cell]float64 {
	walked, shown := w.Visited(), map[game.Cell]float64{}
	for c := range w.Kind().Cells() {
		if odds != nil && !walked.Has(c) && walked.Around(c) > 0 && c != w.Kind().Goal() {
			shown[c] = odds[c.Row-1][c.Col-1]
		}
	}
	return shown
}

type hintJSON struct {
	Dir    string      `json:"dir"`
	Target [2]int      `json:"target"`
	Risk   float64     `json:"risk"`
	Clues  [][2]int    `json:"clues"`
	Odds   [][]float64 `json:"odds"`
	Reason string      `json:"reason"`
}

func newHintJSON(h *solver.Hint, w *game.Window) *hintJSON {
	return &hintJSON{h.Dir.String(), pair(h.Target), h.Risk, pairs(h.Clues), h.Odds, explainHint(h, w)}
}
