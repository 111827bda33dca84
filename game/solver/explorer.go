package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// An explorer has no move limit, and visits every cell that it can prove safe.
type explorer struct {
	*knowledge
	mines game.CellSet
	edge  []grid.Spot      // the cells waiting beside visited ones
	found [grid.Spots]bool // those that have ever been on the edge
}

func newExplorer(field game.Field) *explorer {
	start := grid.At(game.Start())
	e := &explorer{knowledge: newKnowledge(field.Board().Kind(), nil), mines: field.Mines()}
	e.edge, e.found[start] = append(make([]grid.Spot, 0, 64), start), true
	return e
}

// explore counts the stalls on the way to the goal, and gives up at the first
// beyond most. A deep one settles the level, so it stops there too, and never
// needs the exact odds.
func (e *explorer) explore(most int) (stalls int, deep bool) {
	for e.spread(); !e.arrived(); {
		if stalls++; stalls > most {
			break
		}
		if e.pairUp(); !e.spread() {
			return stalls, true
		}
	}
	return stalls, false
}

func (e *explorer) arrived() bool { return e.Counts.Has(e.Kind.Goal()) }

// spread visits proved-safe cells until it arrives or none is left, and reports
// whether there were any.
func (e *explorer) spread() (moved bool) {
	// Newest first, which tends to reach the goal with much of the field unseen.
	for i := len(e.edge) - 1; i >= 0 && !e.arrived(); i-- {
		if s := e.edge[i]; e.Status[s] == grid.Safe {
			e.edge = append(e.edge[:i], e.edge[i+1:]...)
			e.visit(s)
			i, moved = len(e.edge), true
		}
	}
	return moved
}

func (e *explorer) visit(s grid.Spot) {
	e.see(s.Cell(), e.mines.Around(s.Cell()))
	for i := range grid.Sides {
		// In reverse, so that down and right are the newest.
		if next := s + grid.Sides[len(grid.Sides)-1-i]; !e.found[next] && e.Status[next] != grid.OffField {
			e.edge, e.found[next] = append(e.edge, next), true
		}
	}
}
