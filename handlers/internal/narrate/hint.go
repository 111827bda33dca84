package narrate

import (
	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/snapshot"
	"minefield/web/words"
)

// Hint is the part of a hint that is on show.
func Hint(h *snapshot.Hint, w *game.Window) words.Message {
	switch page := h.Page; {
	case page == nil:
		return unproved(h, w)
	case page.Glance && h.OnFlag:
		return words.Join(words.New("hint.a_flag_is_wrong"), Glance(page.Step))
	case page.Glance:
		return words.Join(words.New("hint.there_is_a_way"), Glance(page.Step))
	case page.Last:
		return words.Join(Deduction(page.Step), way(h, w))
	default:
		return Deduction(page.Step)
	}
}

// WholeHint is all of a hint at once, for those with no picture of it.
func WholeHint(h *snapshot.Hint, w *game.Window) (all words.Message) {
	if len(h.Steps) == 0 {
		return unproved(h, w)
	}
	for _, step := range h.Steps {
		all = words.Join(all, Counts(step), Deduction(step), Findings(step))
	}
	return words.Join(all, way(h, w))
}

// way says where to go.
func way(h *snapshot.Hint, w *game.Window) words.Message {
	switch {
	case h.OnFlag && h.Risk > 0:
		return words.New("hint.go_past_doubtful_flag", "Dir", h.Dir)
	case h.OnFlag:
		return words.New("hint.go_past_wrong_flag", "Dir", h.Dir, "Cell", h.Target)
	case w.Position().Step(h.Dir) == h.Target:
		return words.New("hint.go", "Dir", h.Dir)
	}
	return words.New("hint.head_for", "Dir", h.Dir, "Cell", h.Target)
}

// unproved is a hint with no steps to walk through.
func unproved(h *snapshot.Hint, w *game.Window) words.Message {
	why := "hint.tangled"
	switch {
	case h.Verdict == solver.Forced:
		why = "hint.forced"
	case h.Verdict == solver.Gamble:
		why = "hint.gamble"
	case w.Kind().InClearCorner(h.Target):
		why = "hint.corner"
	case w.Kind().Percent() == 0:
		why = "hint.no_mines"
	}
	return words.Join(words.New(why, "Risk", h.Risk), way(h, w))
}
