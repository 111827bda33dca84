package view

import (
	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/solver"
	"minefield/web/words"
)

// A Hint is the solver's advice, as far as the player has asked into it.
type Hint struct {
	solver.Hint
	// Sentence goes with the field. Spoken adds what the field only draws, and Whole
	// is all of the hint at once, for programs.
	Sentence, Spoken, Whole words.Message
	// More names the button that goes further into the proof, if there is one.
	More words.Message
	// Long means that the sentence is of a kind that needs smaller type on a small phone.
	Long bool
}

func (g *Game) addHint(turn *player.Turn) {
	advice, proof, err := turn.Hint()
	if err != nil {
		return
	}
	h, f := &Hint{Hint: advice}, &g.Field
	g.Hint = h
	direction, wrong := h.direction(f.Window, f.Flags.Has(h.Target)), h.crossOutWrongNote(f)
	page := proof.At(turn.Hinted)
	if page == nil {
		h.Sentence = words.Join(wrong, h.unproved(f.Window.Kind()), direction)
		h.Spoken, h.Whole, h.Long = h.Sentence, h.Sentence, h.Risk > 0
		f.showAdvice(advice)
		return
	}
	h.Whole = wrong
	for _, step := range proof {
		h.Whole = words.Join(h.Whole, countPlaces(step), deduction(step), findings(step))
	}
	h.Whole = words.Join(h.Whole, direction)
	switch {
	case page.Glance:
		h.Sentence = words.Join(words.First(wrong, words.New("hint.there_is_a_way")), glance(page.ProofStep))
	case page.Last:
		h.Sentence, f.Target = words.Join(deduction(page.ProofStep), direction), h.Target
	default:
		h.Sentence = deduction(page.ProofStep)
	}
	h.Spoken, h.More, h.Long = spoken(h.Sentence, page), nextPage(page), !page.Glance && page.Rule != solver.Single
	f.showProof(page)
}

// crossOutWrongNote finds a note that the counts disprove. A safe mark on a mine
// comes first, since it can lose the game, and then a flag in the hint's way.
func (h *Hint) crossOutWrongNote(f *Field) words.Message {
	risk := func(c game.Cell) float64 { return h.Odds[c.Row-1][c.Col-1] }
	for c := range f.Marks.All() {
		if risk(c) == 1 {
			f.Wrong = c
			return words.New("hint.wrong_mark", "Cell", c)
		}
	}
	for c := range f.Flags.All() {
		if risk(c) == 0 && (f.Wrong == game.Cell{} || c == h.Target) {
			f.Wrong = c
		}
	}
	if f.Wrong == (game.Cell{}) {
		return words.Message{}
	}
	return words.New("hint.a_flag_is_wrong", "Cell", f.Wrong)
}

// direction says where to go.
func (h *Hint) direction(w *game.Window, onFlag bool) words.Message {
	switch {
	case onFlag && h.Risk > 0:
		return words.New("hint.go_past_doubtful_flag", "Dir", h.Dir)
	case onFlag:
		return words.New("hint.go_past_wrong_flag", "Dir", h.Dir, "Cell", h.Target)
	case w.Position().Step(h.Dir) == h.Target:
		return words.New("hint.go", "Dir", h.Dir)
	}
	return words.New("hint.head_for", "Dir", h.Dir, "Cell", h.Target)
}

// unproved is the reason for a hint that has no proof to walk through.
func (h *Hint) unproved(kind game.Kind) words.Message {
	switch {
	case h.Verdict == solver.Forced:
		return words.New("hint.forced", "Risk", h.Risk)
	case h.Verdict == solver.Gamble:
		return words.New("hint.gamble", "Risk", h.Risk)
	case kind.InClearCorner(h.Target):
		return words.New("hint.corner")
	case kind.Percent() == 0:
		return words.New("hint.no_mines")
	}
	return words.New("hint.tangled")
}

// nextPage names the button that turns a proof's page, if there is another.
func nextPage(page *judge.ProofPage) words.Message {
	switch {
	case page.Glance:
		return words.New("proof.show")
	case page.Of == 1:
		return words.Message{}
	case page.Last:
		return words.New("proof.again", "Of", page.Of)
	}
	return words.New("proof.next", "Number", page.Number, "Of", page.Of)
}
