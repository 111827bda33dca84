package snapshot

import (
	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/token"
)

// An Ending is what only an ended game may show.
type Ending struct {
	*result.Result
	Mines game.CellSet
	Odds  Odds  // before a fatal step
	Duel  *Duel // nil with no challenge
}

// A Duel sets the player's first attempt against a friend's.
type Duel struct {
	Ours   result.Score
	Theirs *result.Result
}

// Shared is the attempt that the player can challenge a friend with.
type Shared struct {
	result.Score
	Token string
}

func share(board *boards.Board, r *result.Result, record result.Record, sender int) *Shared {
	return &Shared{r.Score, token.Write(board.ID, token.Challenge{Record: record, Sender: sender})}
}

func (e *Ending) result() *result.Result {
	if e == nil {
		return nil
	}
	return e.Result
}

func ending(board *boards.Board, record result.Record) *Ending {
	e := &Ending{Result: result.Of(board, record), Mines: board.Field.Mines()}
	if e.Status == game.HitMine {
		e.Odds, _ = oddsAt(e.After(e.Moves - 1).Window()) // with none, the cells show none
	}
	return e
}

// Odds are the chances of a mine in the cells that touch the trail.
type Odds map[game.Cell]float64

// ByTrail picks them from the odds of the whole field.
func ByTrail(w *game.Window, all [][]float64) Odds {
	walked, odds := w.Visited(), Odds{}
	for c := range w.Kind().Cells() {
		if !walked.Has(c) && walked.Around(c) > 0 && !w.Kind().InClearCorner(c) {
			odds[c] = all[c.Row-1][c.Col-1]
		}
	}
	return odds
}

func oddsAt(w *game.Window) (Odds, bool) {
	all, err := solver.Odds(w)
	if err != nil {
		return nil, false
	}
	return ByTrail(w, all), true
}
