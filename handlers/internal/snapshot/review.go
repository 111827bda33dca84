package snapshot

import (
	"cmp"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/proof"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/token"
)

// A Review is a route with one of its moves on show. It belongs to no player.
type Review struct {
	Focus
	End       *Snapshot      // the game at the end of the route
	Report    *result.Report // on the route asked for, or the par walker's
	Asked     game.Route
	OffersPar bool

	// The choice as it stood, before the move.
	Window *game.Window
	Odds   Odds          // only where a guess was needed
	Pages  []*proof.Page // why a blunder's cell was a mine, and the better cell safe
}

// A Focus is what a link to a review asks to see.
type Focus struct {
	Step  int // the move, or 0 for the start
	Proof int // the page of its proof, or 0 for none
	OfPar bool
	Mines bool
}

// KeyMoment is a Step that stands for the one that mattered most.
const KeyMoment = -1

// OffersPar reports whether the par route may be shown beside a game. It would
// spoil one that is still being played.
func OffersPar(board *boards.Board, g game.Game) bool { return board.Par() > 0 && g.Over() }

// OfReview shows a move of a game, or of the par route beside it.
func OfReview(board *boards.Board, asked game.Game, focus Focus) *Review {
	shown := asked
	if focus.OfPar {
		shown = board.After(board.ParRoute())
	}
	// Anyone can write a route with the mines in view, so it counts as a replay.
	record := result.Record{Route: shown.Route(), Attempt: 2}
	r := &Review{Focus: focus, End: ofRecord(board, shown, record), Asked: asked.Route(), OffersPar: OffersPar(board, asked)}
	if e := r.End.Ending; e != nil {
		r.Report, e.Shared = e.Report, share(board, e.Report, token.Challenge{Record: record})
	} else {
		r.Report, r.Mines = result.Of(board, record).Report(), false
	}
	if r.Step == KeyMoment {
		r.Step = cmp.Or(r.Report.Key, r.Report.Moves)
	}
	if r.Window = r.Report.After(max(r.Step-1, 0)).Window(); r.Step > 0 {
		r.explain(r.Report.Steps[r.Step-1])
	}
	r.Proof = min(max(r.Proof, 0), len(r.Pages))
	return r
}

func (r *Review) explain(step solver.Step) {
	switch step.Verdict {
	case solver.Forced:
		if odds, err := solver.Odds(r.Window); err == nil { // with none, the cells show none
			r.Odds = ByTrail(r.Window, odds)
		}
	case solver.Blunder:
		r.prove(r.Window.Position().Step(step.Dir))
	}
	if better := r.Report.Better(r.Step); better != (game.Cell{}) {
		r.prove(better)
	}
}

func (r *Review) prove(c game.Cell) {
	for _, step := range proof.Of(solver.Prove(r.Window, c), r.Window, game.CellSet{}, game.CellSet{}) {
		r.Pages = append(r.Pages, &proof.Page{Step: step})
	}
}
