package solver

import "minefield/game"

// The positions that tests outside the package share with those inside it.
var (
	Play        = play
	Wander      = wander
	RealTangles = realTangles
	LiveWindows = liveWindows
)

// ProveWithBudget is Prove with a bound on work that a test can reach.
func ProveWithBudget(w *game.Window, cell game.Cell, states int) []Deduction {
	return proveWithin(w, cell, &sweeper{budget: states})
}
