package pages

import (
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

// Review is one step of a route.
func (p Pages) Review(r *snapshot.Review) *templates.ReviewView {
	board, sentence := r.End.Board, narrate.Move(r.Result, r.Step)
	if r.NoOdds {
		sentence = words.Join(sentence, words.New("review.no_odds"))
	}
	v := &templates.ReviewView{
		Frame: p.frame(words.New("review.title", "ID", board.ID.String())), Board: board.ID, Par: board.Par,
		Route: r.Asked, OfPar: r.OfPar, OffersPar: r.OffersPar,
		Field:    templates.Field{Window: r.Window, Route: r.Result.Route[:r.Step], Odds: r.Odds},
		Verdicts: verdicts(r.Result), Tally: p.say(narrate.Tally(r.Result)), Sentence: p.say(sentence),
	}
	v.Badge = p.say(narrate.Level(board.Level))
	if r.Step < r.Result.Moves {
		v.Field.Target = r.Window.Position().Step(r.Result.Steps[r.Step].Dir)
	}
	if e := r.End.Ending; e != nil {
		if v.Field.Mines = e.Mines; r.Step == e.Moves {
			drawEnding(&v.Field, e)
		}
	}
	return v
}
