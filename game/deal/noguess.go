package deal

import (
	"errors"
	"fmt"

	"minefield/game"
	"minefield/game/solver"
)

// ErrTooFewMoves means that no board of a kind can be a no-guess one.
var ErrTooFewMoves = errors.New("a no-guess board needs moves to spare")

// LeastMoves is the lowest move limit at which a field of this size can need no guess.
func LeastMoves(kind game.Kind) int { return (game.Start().Distance(kind.Goal())*5 + 3) / 4 }

// NoGuess returns the first board from seed upward whose par is at most 80% of
// its move limit, and which is no emptier than its kind promises.
func NoGuess(kind game.Kind, seed uint32) (game.Board, error) {
	if err := checkMoves(kind); err != nil {
		return game.Board{}, err
	}
	longest := kind.MaxMoves() * 4 / 5
	return search(kind, seed, func(f game.Field) bool {
		if tooEmpty(f) {
			return false
		}
		par, ok := solver.Par(f)
		return ok && len(par) <= longest
	})
}

func checkMoves(kind game.Kind) error {
	if least := LeastMoves(kind); kind.MaxMoves() < least {
		return fmt.Errorf("%w: raise the move limit to %d or more", ErrTooFewMoves, least)
	}
	return nil
}

// tooEmpty is the mine floor. Without it, a search would favour fields with few mines.
func tooEmpty(f game.Field) bool {
	const cornerCells = 8
	kind, mines := f.Board().Kind(), f.Mines()
	return mines.Len() < (kind.Rows()*kind.Cols()-cornerCells)*kind.Percent()/100
}
