// Package deal chooses boards: at a level, and for each date. It only picks seeds
// and never moves a mine, so a dealt board is the same as the one that its id names.
package deal

import (
	"context"
	"errors"

	"minefield/game"
	"minefield/game/solver"
)

// AnyLevel asks for a board that merely has a route, and may need a guess.
const AnyLevel solver.Level = "any"

// Levels are what a player can ask for. The order is stored, so only add to the end.
var Levels = []solver.Level{solver.Easy, solver.Medium, solver.Hard, AnyLevel, solver.Expert}

// ErrNotFound means that a search reached its bound.
var ErrNotFound = errors.New("no such board turned up")

// An Order says which board a player wants.
type Order struct {
	Kind  game.Kind
	Level solver.Level
	// OrEasy and OrPreset accept an Easy board, or the preset nearest in size, if
	// what was asked for cannot be dealt.
	OrEasy, OrPreset bool
}

// Deal fills the order, from the deck if it can and otherwise by a search, which stops
// early if ctx ends. The seed shuffles the deck, or is where the search begins. The deck
// passes over the boards that have been played.
func (o Order) Deal(ctx context.Context, seed uint32, played func(game.BoardID) bool) (game.BoardID, error) {
	fill := func(kind game.Kind, level solver.Level) (game.BoardID, error) {
		if seeds := Listed(kind, level); seeds != nil {
			return draw(kind, seeds, seed, played), nil
		}
		return AtLevel(ctx, kind, level, seed)
	}
	board, err := fill(o.Kind, o.Level)
	if err != nil && o.OrEasy {
		board, err = fill(o.Kind, solver.Easy)
	}
	if err != nil && o.OrPreset {
		board, err = fill(o.nearestPreset(), o.Level)
	}
	return board, err
}

func (o Order) nearestPreset() game.Kind {
	switch cells := o.Kind.Rows() * o.Kind.Cols(); {
	case cells < 50 && o.Level != solver.Expert:
		return game.Small()
	case cells > 180:
		return game.Large()
	}
	return game.Classic()
}

// search tries a number of boards from seed upward, and returns the first that suits.
func search(ctx context.Context, boards int, kind game.Kind, seed uint32, suits func(game.Field) bool) (game.BoardID, error) {
	for i := range uint32(boards) {
		if err := ctx.Err(); err != nil {
			return game.BoardID{}, err
		}
		if board := kind.BoardID(seed + i); suits(board.Field()) {
			return board, nil
		}
	}
	return game.BoardID{}, ErrNotFound
}
