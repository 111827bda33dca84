package judge

import (
	"minefield/game"
	"minefield/game/solver"
)

// Spare is how many moves a game can still waste, by what the counts prove.
type Spare int

// Unwinnable reports whether the counts show that a live game can no longer be won.
func (s Spare) Unwinnable() bool { return s < 0 }

// SpareMoves is the moves that would be left after the shortest walk to the goal that
// avoids proved mines. It is 0 for a game that has ended.
func SpareMoves(g game.Game) Spare {
	if g.Over() {
		return 0
	}
	w := g.Window()
	// Where no mine at all is in the way, no proved mine is, so the solver is not needed.
	straight := g.Position().Distance(w.Kind().Goal())
	if shortest, _ := g.Shortest(); shortest == straight || w.GoalOutOfReach() {
		return Spare(w.MovesLeft() - straight)
	}
	return Spare(solver.Spare(w))
}

// SpareAfterWalk is what a live game would have to spare after a walk to a cell. It does not
// use that cell's count, which the player may not have seen.
func SpareAfterWalk(w *game.Window, to game.Cell, moves int) Spare {
	return Spare(solver.SpareFrom(w, to, w.MovesLeft()-moves))
}

// Unwinnable is [Spare.Unwinnable] at the end of a legal route.
func (b *Board) Unwinnable(route game.Route) bool { return SpareMoves(b.After(route)).Unwinnable() }
