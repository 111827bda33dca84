package solver

import (
	"errors"
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// ErrNoOdds means that exact odds would exceed the solver's work limit. It never
// falls back to an estimate. Classic boards have no limit, so they never give this error.
var ErrNoOdds = errors.New("this position is too tangled for exact odds")

// Odds returns, row by row, each cell's exact chance of a mine. Only a cell that
// is proved safe has 0, and only a proved mine has 1. The window must not come
// from a game that was lost on a mine.
func Odds(w *game.Window) ([][]float64, error) {
	sw := newSweeper(w.Kind())
	defer sw.done()
	k := read(w, w.Visited(), sw)
	if !k.settle() {
		return nil, ErrNoOdds
	}
	return k.odds(), nil
}

func (k *knowledge) odds() [][]float64 {
	odds := make([][]float64, k.Kind.Rows())
	for i := range odds {
		first := grid.At(game.Cell{Row: i + 1, Col: 1})
		odds[i] = slices.Clone(k.Risk[first : int(first)+k.Kind.Cols()])
	}
	return odds
}
