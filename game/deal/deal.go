// Package deal chooses seeds. It never moves a mine: a dealt board is the same
// as the one that its id names.
package deal

import (
	"errors"

	"minefield/game"
)

// A search looks at boards with this many cells in all, so that it takes about
// as long on any size: 10,000 classic boards, or 2,500 of the largest.
const searchCells = 1_000_000

// ErrNotFound means that a search reached its bound.
var ErrNotFound = errors.New("no such board turned up")

// Crossable returns the first board from seed upward that has a route within
// its move limit.
func Crossable(kind game.Kind, seed uint32) (game.Board, error) {
	return search(kind, seed, func(f game.Field) bool {
		_, ok := f.Shortest()
		return ok
	})
}

func search(kind game.Kind, seed uint32, suits func(game.Field) bool) (game.Board, error) {
	return searchAmong(searchCells/(kind.Rows()*kind.Cols()), kind, seed, suits)
}

func searchAmong(boards int, kind game.Kind, seed uint32, suits func(game.Field) bool) (game.Board, error) {
	for i := range uint32(boards) {
		if board := kind.Board(seed + i); suits(board.Field()) {
			return board, nil
		}
	}
	return game.Board{}, ErrNotFound
}
