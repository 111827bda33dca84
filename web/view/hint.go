package view

import (
	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/solver"
	"minefield/web/words"
)

// A Hint is the part of the solver's advice that the player has asked to see.
type Hint struct {
	solver.Hint
	// Sentence points at marked cells. Spoken adds their rows and columns, and Whole
	// is all of the hint at once, for programs.
	Sentence, Spoken, Whole words.Message
	// More names the button that goes further into the proof, if there is one.
	More words.Message
}

func (g *Game) addHint(turn *player.Turn) {
	advice, err := turn.Advice()
	if err != nil {
		return
	}
	h, f := &Hint{Hint: advice.Hint}, &g.Field
	g.Hint, f.Wrong = h, advice.Wrong
	wrong, wrongPlace := wrongNote(f)
	onward, place := h.direction(f), words.New("proof.target_at", "Cell", h.Target)
	reason := h.unproved(f.Window.Kind())
	h.Whole = words.Join(wrong, wrongPlace, wholeProof(advice.Correction), words.First(wholeProof(advice.Way), reason), place, onward)
	if g.addCoach(h.Odds); g.Coach != nil { // The page offers the hint, but does not yet draw it.
		f.Wrong, f.Held = game.Cell{}, f.Window.Position().Step(g.Held)
		return
	}
	if advice.Corrects() {
		reason, onward, place = evidently(f), words.New("hint.clear_note"), words.Message{}
	}
	page := advice.Shown().At(turn.Hinted)
	if page == nil {
		h.Sentence = words.Join(wrong, reason, onward)
		h.Spoken = words.Join(h.Sentence, wrongPlace, place)
		if !advice.Corrects() {
			f.showAdvice(h.Target, h.Odds)
		}
		return
	}
	switch {
	case page.Glance:
		h.Sentence, place = words.Join(words.First(wrong, words.New("hint.there_is_a_way")), glance(page.ProofStep)), wrongPlace
	case page.Last:
		h.Sentence = words.Join(deduction(page.ProofStep), onward)
	default:
		h.Sentence, place = deduction(page.ProofStep), words.Message{}
	}
	if page.Last && !page.Glance && !advice.Corrects() {
		f.Target = h.Target
	}
	h.Spoken, h.More = words.Join(spoken(h.Sentence, page), place), nextPage(page)
	f.showProof(page)
}

// wrongNote tells of the note that is crossed out, if one is, and says where it is.
func wrongNote(f *Field) (sentence, place words.Message) {
	switch place = words.New("proof.crossed_out_at", "Cell", f.Wrong); {
	case f.Marks.Has(f.Wrong):
		return words.New("hint.wrong_mark"), place
	case f.Flags.Has(f.Wrong):
		return words.New("hint.wrong_flag"), place
	}
	return words.Message{}, words.Message{}
}

// evidently explains a wrong note that needs no proof, such as a flag in a clear corner.
func evidently(f *Field) words.Message {
	switch kind, known := f.Window.Kind(), f.Window.KnownMines(); {
	case known.Has(f.Wrong):
		return words.New("hint.known_mine")
	case kind.InClearCorner(f.Wrong):
		return words.New("hint.corner")
	case kind.Percent() == 0:
		return words.New("hint.no_mines")
	}
	return words.Message{}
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
