package snapshot

import (
	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/token"
)

// An Ending is what only an ended game may show.
type Ending struct {
	*result.Report
	Mines game.CellSet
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
	return &Ending{Report: result.Of(board, record).Report(), Mines: board.Field.Mines()}
}
