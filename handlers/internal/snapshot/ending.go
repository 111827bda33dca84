package snapshot

import (
	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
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

// compare adds what is shared, and any duel. Both are usually of this very
// attempt, which is not judged again.
func (e *Ending) compare(board *boards.Board, turn *player.Turn) {
	c, _ := turn.Challenge() // this attempt at least has ended
	report := e.Report
	if c.Record != turn.Record {
		report = result.Of(board, c.Record).Report()
	}
	if e.Shared = share(board, report, c); turn.Rival.Route == "" {
		return
	}
	e.Duel = &Duel{report.Score, result.Of(board, turn.Rival.Record)}
	if counted := turn.Counted(); counted != c.Record { // it was given up
		e.Duel.Ours = result.Of(board, counted).Score
	}
}
