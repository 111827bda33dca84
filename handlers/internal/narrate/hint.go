package narrate

import (
	"minefield/game"
	"minefield/game/solver"
	"minefield/web/words"
)

// Hint says what to do and why, in one sentence.
func Hint(h *solver.Hint, w *game.Window) words.Message {
	step := words.New("hint.step", "Dir", h.Dir, "Cell", h.Target)
	if w.Position().Step(h.Dir) != h.Target {
		step = words.New("hint.first_step", "Dir", h.Dir, "Cell", h.Target)
	}
	switch {
	case h.Verdict == solver.Forced:
		return words.New("hint.forced", "Step", step, "Risk", h.Risk)
	case h.Verdict == solver.Gamble:
		return words.New("hint.gamble", "Step", step, "Risk", h.Risk)
	case w.Kind().InClearCorner(h.Target):
		return words.New("hint.corner", "Step", step)
	case h.Clues.Len() == 0:
		return words.New("hint.no_mines", "Step", step)
	}
	return words.New("hint.clues", "Step", step, "Count", h.Clues.Len())
}
