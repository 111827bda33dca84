package pages

import (
	"minefield/game"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/proof"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

func (p Pages) drawHint(v *templates.BoardView, h *snapshot.Hint, w *game.Window) {
	sentence := narrate.Hint(h, w)
	v.Hint, v.Aloud = p.say(sentence), p.say(aloud(sentence, h.Page))
	if h.Page == nil || h.Page.Last && !h.Page.Glance {
		v.Field.Target = h.Target
	}
	if h.Page != nil {
		v.More = p.say(more(h.Page))
		drawProof(&v.Field, h.Page)
	} else if h.Risk > 0 {
		v.Field.Odds = snapshot.ByTrail(w, h.Odds)
	}
}

// aloud adds what a page of a proof only draws.
func aloud(sentence words.Message, page *proof.Page) words.Message {
	switch {
	case page == nil:
		return sentence
	case page.Glance:
		return words.Join(sentence, narrate.Counts(page.Step))
	}
	return words.Join(narrate.Counts(page.Step), sentence, narrate.Findings(page.Step))
}

// more names the button that turns the page, if there is another.
func more(page *proof.Page) words.Message {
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

func drawProof(f *templates.Field, page *proof.Page) {
	for _, c := range page.Counts {
		f.Clues.Add(c)
	}
	if page.Glance {
		return
	}
	f.Proof = templates.Proof{Counts: page.Counts, Mines: page.Mines, Safe: page.Safe, Shared: page.Shared, FoundMines: page.FoundMines}
	for c := range page.FoundSafe.All() {
		if f.Clues.Around(c) > 0 { // the rest would only be clutter
			f.Proof.FoundSafe.Add(c)
		}
	}
}
