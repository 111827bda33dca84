package deal

import (
	"errors"
	"fmt"

	"minefield/game"
	"minefield/game/solver"
)

// ErrTooFewMoves means that no board of a kind can be a no-guess one.
var ErrTooFewMoves = errors.New("a no-guess board needs moves to spare")

// NoGuess returns the first board from seed upward whose par is at most 80% of
// its move limit, and which is no emptier than its kind promises.
func NoGuess(kind game.Kind, seed uint32) (game.Board, error) {
	longest := kind.MaxMoves() * 4 / 5
	if straight := game.Start().Distance(kind.Goal()); longest < straight {
		return game.Board{}, fmt.Errorf("%w: raise the move limit to %d or more", ErrTooFewMoves, (straight*5+3)/4)
	}
	const cornerCells = 8
	leastMines := (kind.Rows()*kind.Cols() - cornerCells) * kind.Percent() / 100
	return search(kind, seed, func(f game.Field) bool {
		if mines := f.Mines(); mines.Len() < leastMines {
			return false
		}
		par, ok := solver.Par(f)
		return ok && len(par) <= longest
	})
}
