package solver

import (
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// An explorer is a simulated player that measures a board's level. It has no move
// limit, and may visit any reachable cell that it can prove safe.
type explorer struct {
	*knowledge
	mines    game.CellSet
	frontier []grid.Spot      // the unvisited cells beside visited ones
	found    [grid.Spots]bool // the cells that have ever been in the frontier
}

func newExplorer(field game.Field) *explorer {
	start := grid.At(game.Start())
	e := &explorer{knowledge: newKnowledge(field.ID().Kind(), nil), mines: field.Mines()}
	e.frontier, e.found[start] = append(make([]grid.Spot, 0, 64), start), true
	return e
}

// explore counts the stalls on the way to the goal: the times when single counts
// prove no new cell to visit. It gives up once there are more than most. It also
// stops at a deep stall, one that pairs do not resolve, since that makes a board Expert.
func (e *explorer) explore(most int) (stalls int, deep bool) {
	e.spread()
	for !e.arrived() {
		stalls++
		if stalls > most {
			break
		}
		e.pairUp()
		if moved := e.spread(); !moved {
			return stalls, true
		}
	}
	return stalls, false
}

// crossesBySupposing reports whether short suppositions get past every deep stall from here on.
func (e *explorer) crossesBySupposing() bool {
	for {
		if _, deep := e.explore(Expert.mostStalls()); !deep {
			return true
		}
		s := supposer{counts: e.Counts, number: e.mines.Around}
		found := slices.DeleteFunc(s.findAll(&e.Status), (*Supposition).isLong)
		if len(found) == 0 {
			return false
		}
		for _, one := range found {
			e.prove(grid.At(one.Cell), statusOf(!one.Mine))
		}
	}
}

func (e *explorer) arrived() bool { return e.Counts.Has(e.Kind.Goal()) }

// spread visits proved-safe cells until it reaches the goal or none is left. It
// reports whether it visited any.
func (e *explorer) spread() (moved bool) {
	// Taking the newest cell first tends to reach the goal without exploring the whole field.
	for i := len(e.frontier) - 1; i >= 0 && !e.arrived(); i-- {
		if s := e.frontier[i]; e.Status[s] == grid.Safe {
			e.frontier = append(e.frontier[:i], e.frontier[i+1:]...)
			e.visit(s)
			i, moved = len(e.frontier), true
		}
	}
	return moved
}

func (e *explorer) visit(s grid.Spot) {
	e.see(s.Cell(), e.mines.Around(s.Cell()))
	for i := range grid.Sides {
		// The sides are added in reverse, so that spread tries down and right first.
		if next := s + grid.Sides[len(grid.Sides)-1-i]; !e.found[next] && e.Status[next] != grid.OffField {
			e.frontier, e.found[next] = append(e.frontier, next), true
		}
	}
}
