package snapshot

import (
	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/result"
)

// A Review is a route with one of its steps on show. It belongs to no player.
type Review struct {
	End       *Snapshot      // the game at the end of the route
	Result    *result.Result // the route asked for, or the par walker's
	Asked     game.Route
	OfPar     bool
	OffersPar bool

	Step   int
	Window *game.Window // after that step
	Odds   Odds
	NoOdds bool
}

// OffersPar reports whether the par route may be shown beside a game. It would
// spoil one that is still being played.
func OffersPar(board *boards.Board, g game.Game) bool { return board.Par > 0 && g.Over() }

// OfReview shows a step of a game, or of the par route beside it.
func OfReview(board *boards.Board, asked game.Game, ofPar bool, step int) *Review {
	shown := asked
	if ofPar {
		shown = board.After(board.ParRoute)
	}
	// Anyone can write a route with the mines in view, so it counts as a replay.
	record := result.Record{Route: shown.Route(), Attempt: 2}
	r := &Review{End: ofRecord(board, shown, record), Asked: asked.Route(), OfPar: ofPar, OffersPar: OffersPar(board, asked), Step: step}
	if r.End.Ending != nil {
		r.Result = r.End.Ending.Result
		r.End.Shared = share(board, r.Result, record, 0)
	} else {
		r.Result = result.Of(board, record)
	}
	g := r.Result.After(step)
	if r.Window = g.Window(); !g.Over() {
		odds, ok := oddsAt(r.Window)
		r.Odds, r.NoOdds = odds, !ok
	}
	return r
}
