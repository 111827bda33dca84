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
	// Sentence points at marked cells. Spoken adds their rows and columns, and Whole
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
	direction, targetPlace := h.direction(f), words.New("proof.target_at", "Cell", h.Target)
	wrong, wrongPlace := h.crossOutWrongNote(f)
	page := proof.At(turn.Hinted)
	if page == nil {
		h.Sentence, h.Long = words.Join(wrong, h.unproved(f.Window.Kind()), direction), h.Risk > 0
		h.Spoken = words.Join(h.Sentence, wrongPlace, targetPlace)
		h.Whole = h.Spoken
		f.showAdvice(advice)
		return
	}
	h.Whole = words.Join(wrong, wrongPlace)
	for _, step := range proof {
		h.Whole = words.Join(h.Whole, countPlaces(step), deduction(step), findings(step))
	}
	h.Whole = words.Join(h.Whole, targetPlace, direction)
	var place words.Message
	switch {
	case page.Glance:
		h.Sentence, place = words.Join(words.First(wrong, words.New("hint.there_is_a_way")), glance(page.ProofStep)), wrongPlace
	case page.Last:
		h.Sentence, place, f.Target = words.Join(deduction(page.ProofStep), direction), targetPlace, h.Target
	default:
		h.Sentence = deduction(page.ProofStep)
	}
	h.Spoken, h.More = words.Join(spoken(h.Sentence, page), place), nextPage(page)
	h.Long = !page.Glance && page.Rule != solver.Single
	f.showProof(page)
}

// crossOutWrongNote finds a note that the counts disprove, and says where it is. A
// safe mark on a mine comes first, since it can lose the game, and then a flag in the hint's way.
func (h *Hint) crossOutWrongNote(f *Field) (sentence, place words.Message) {
	risk := func(c game.Cell) float64 { return h.Odds[c.Row-1][c.Col-1] }
	for c := range f.Flags.All() {
		if risk(c) == 0 && (sentence.IsZero() || c == h.Target) {
			f.Wrong, sentence = c, words.New("hint.wrong_flag")
		}
	}
	for c := range f.Marks.All() {
		if risk(c) == 1 {
			f.Wrong, sentence = c, words.New("hint.wrong_mark")
		}
	}
	if sentence.IsZero() {
		return sentence, place
	}
	return sentence, words.New("proof.crossed_out_at", "Cell", f.Wrong)
}

// direction says where to go.
func (h *Hint) direction(f *Field) words.Message {
	switch {
	case f.Flags.Has(h.Target):
		return words.New("hint.go_past_flag", "Dir", h.Dir)
	case h.Detour && h.Risk == 0:
		return words.New("hint.go_the_long_way", "Dir", h.Dir)
	case h.Risk > 0 || f.Window.Position().Step(h.Dir) == h.Target:
		return words.New("hint.go", "Dir", h.Dir)
	}
	return words.New("hint.head_for", "Dir", h.Dir)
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
