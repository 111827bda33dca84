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
var Levels = []solver.Level{solver.Easy, solver.Medium, solver.Hard, AnyLevel}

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

// Deal returns the first board from seed upward that fills the order. It stops
// early if ctx ends.
func (o Order) Deal(ctx context.Context, seed uint32) (game.Board, error) {
	board, err := AtLevel(ctx, o.Kind, o.Level, seed)
	if err != nil && o.OrEasy {
		board, err = AtLevel(ctx, o.Kind, solver.Easy, seed)
	}
	if err != nil && o.OrPreset {
		board, err = AtLevel(ctx, nearestPreset(o.Kind), o.Level, seed)
	}
	return board, err
}

func nearestPreset(kind game.Kind) game.Kind {
	name := "classic"
	if cells := kind.Rows() * kind.Cols(); cells < 50 {
		name = "small"
	} else if cells > 180 {
		name = "large"
	}
	preset, _ := game.Preset(name)
	return preset
}

// search tries a number of boards from seed upward, and returns the first that suits.
func search(ctx context.Context, boards int, kind game.Kind, seed uint32, suits func(game.Field) bool) (game.Board, error) {
	for i := range uint32(boards) {
		if err := ctx.Err(); err != nil {
			return game.Board{}, err
		}
		if board := kind.Board(seed + i); suits(board.Field()) {
			return board, nil
		}
	}
	return game.Board{}, ErrNotFound
}
