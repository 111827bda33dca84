package snapshot

import (
	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/result"
)

// An Ending is what only an ended game may show.
type Ending struct {
	*result.Report
	Mines  game.CellSet
	Shared *Shared
	Duel   *Duel // nil with no challenge
}

// A Duel sets the player's first attempt against a friend's.
type Duel struct {
	Ours   result.Score
	Theirs *result.Result
}

func ending(board *boards.Board, record result.Record) *Ending {
	return &Ending{Report: result.Of(board, record).Report(), Mines: board.Field.Mines()}
}
