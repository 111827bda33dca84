package pages

import (
	"minefield/game/solver"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/proof"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

// Review is one move of a route, on the board as it stood before that move.
func (p Pages) Review(r *snapshot.Review) *templates.ReviewView {
	board, report := r.End.Board, r.Report
	v := &templates.ReviewView{
		Frame: p.frame(words.New("review.title", "ID", board.ID.String())), Board: board.ID, Par: board.Par(),
		Route: r.Asked, OfPar: r.OfPar, OffersPar: r.OffersPar, Step: r.Step,
		Field:    templates.Field{Window: r.Window, Route: report.Route[:r.Window.MovesUsed()], Odds: r.Odds},
		Verdicts: narrate.Verdicts(report), Tally: p.say(narrate.Tally(report)), Moments: report.Moments, LostOn: report.LostOn,
		Ended: r.End.Ending != nil, ShowMines: r.Mines,
	}
	p.preview(&v.Frame, board, p.URLs.Review(board.ID, r.Asked), "")
	v.Badge = p.say(narrate.Level(board.Level()))
	if r.Mines {
		v.Field.Mines = r.End.Ending.Mines
	}
	sentence := narrate.Move(report, r.Step)
	if r.Step > 0 {
		step := report.Steps[r.Step-1]
		v.Field.Played, v.Field.Target = step.Dir, report.Better(r.Step)
		if step.Verdict == solver.Gamble {
			v.Field.Odds = snapshot.Odds{r.Window.Position().Step(step.Dir): step.Risk}
		} else if step.Verdict == solver.Forced && r.Odds == nil {
			sentence = words.Join(sentence, words.New("review.no_odds"))
		}
	}
	v.Sentence = p.say(sentence)
	p.turnProof(v, r)
	return v
}

// turnProof shows a page of the move's proof in place of its verdict, or points to it.
func (p Pages) turnProof(v *templates.ReviewView, r *snapshot.Review) {
	if len(r.Pages) == 0 {
		return
	}
	page := proof.Page{Step: r.Pages[max(r.Proof-1, 0)].Step, Glance: r.Proof == 0, Number: r.Proof, Of: len(r.Pages)}
	drawProof(&v.Field, &page)
	v.More, v.NextProof = p.say(words.New("proof.next", "Number", page.Number, "Of", page.Of)), r.Proof+1
	if page.Glance {
		v.More = p.say(words.New("review.why"))
		return
	}
	v.Field.Odds, v.Sentence = nil, p.say(narrate.Deduction(page.Step))
	v.Aloud = p.say(words.Join(narrate.Counts(page.Step), narrate.Findings(page.Step)))
	if page.Number == page.Of {
		v.More, v.NextProof = p.say(words.New("proof.again", "Of", page.Of)), 0
	}
}
