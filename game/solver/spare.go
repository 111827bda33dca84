package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// Spare runs on every move, so on a costly board it stops early and uses what it has proved.
const spareBound = 1 << 12

// Spare is the moves that would be left after the shortest walk to the goal that
// avoids proved mines. It is negative if no such walk fits.
func Spare(w *game.Window) int {
	sw := newSweeper(w.Kind())
	defer sw.done()
	sw.budget = spareBound
	k := read(w, w.Visited(), sw)
	k.settle()
	d := grid.NewDistances(&k.Map)
	d.Measure(w.Position())
	if moves := d.Onward(grid.At(w.Position())); moves >= 0 {
		return w.MovesLeft() - moves
	}
	return -1
}
