package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// Spare runs on every move, so on a costly board it stops early and uses what it has proved.
const spareBound = 1 << 12

// Spare is the moves that would be left after the shortest walk to the goal that
// avoids proved mines. It is negative if no such walk fits.
func Spare(w *game.Window) int { return SpareFrom(w, w.Position(), w.MovesLeft()) }

// SpareFrom is [Spare] for a player who stood on another cell with other moves left, but knew no more.
func SpareFrom(w *game.Window, from game.Cell, movesLeft int) int {
	sw := newSweeper(w.Kind())
	defer sw.done()
	sw.budget = spareBound
	k := read(w, w.Visited(), sw)
	k.settle()
	d := grid.NewDistances(&k.Map)
	d.Measure(w.Position())
	if moves := d.Onward(grid.At(from)); moves >= 0 {
		return movesLeft - moves
	}
	return -1
}
