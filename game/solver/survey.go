package solver

import (
	"math"
	"slices"

	"minefield/game"
)

// A survey holds the distances that choosing a step needs. Each is stored plus
// one, so that zero means out of reach.
type survey struct {
	k      *knowledge
	from   spot
	walks  [spots]int16 // from the player, through visited cells
	edge   []spot       // the unvisited cells that share a side with a visited one
	onward [spots]int16 // to the goal, avoiding proved mines
	mines  int          // how many were proved when onward was measured
}

func newSurvey(k *knowledge) *survey { return &survey{k: k, mines: -1, edge: make([]spot, 0, 64)} }

// measure brings the survey up to date for a player at the given cell.
func (v *survey) measure(at game.Cell) {
	var buffer [spots]spot
	v.from, v.edge = spotOf(at), v.edge[:0]
	clear(v.walks[:])
	v.walks[v.from] = 1
	for queue := append(buffer[:0], v.from); len(queue) > 0; queue = queue[1:] {
		for _, step := range sides {
			s := queue[0] + step
			if v.walks[s] != 0 || v.k.facts[s] == offField {
				continue
			}
			v.walks[s] = v.walks[queue[0]] + 1
			if v.k.facts[s] == visited {
				queue = append(queue, s)
			} else {
				v.edge = append(v.edge, s)
			}
		}
	}
	if v.mines != v.k.mines {
		v.mines = v.k.mines
		v.k.measureToGoal(&v.onward, 1)
	}
}

// measureToGoal measures walks to the goal over cells whose risk is below limit.
func (k *knowledge) measureToGoal(walks *[spots]int16, limit float64) {
	var buffer [spots]spot
	goal := spotOf(k.kind.Goal())
	clear(walks[:])
	walks[goal] = 1
	for queue := append(buffer[:0], goal); len(queue) > 0; queue = queue[1:] {
		for _, step := range sides {
			if s := queue[0] + step; walks[s] == 0 && k.facts[s] != offField && k.risk[s] < limit {
				walks[s] = walks[queue[0]] + 1
				queue = append(queue, s)
			}
		}
	}
}

// sum is the fewest moves in which the goal might be reached by way of a cell
// on the edge.
func (v *survey) sum(s spot) int {
	if v.onward[s] == 0 {
		return math.MaxInt16
	}
	return int(v.walks[s] + v.onward[s] - 2)
}

// candidate is the par walker's choice: the proved-safe cell on the edge with
// the least sum. It reports false if none fits in the moves left.
func (v *survey) candidate(movesLeft int) (best spot, ok bool) {
	for _, s := range v.edge {
		if v.k.facts[s] == safe && v.sum(s) <= movesLeft && (!ok || v.rank(s) < v.rank(best)) {
			best, ok = s, true
		}
	}
	return best, ok
}

// rank orders by sum, then distance from the diagonal, then row and column.
// This must never change: the dailies rest on it.
func (v *survey) rank(s spot) int {
	c := s.cell()
	return (v.sum(s)*stride+max(c.Row-c.Col, c.Col-c.Row))*spots + int(s)
}

// appendPath appends a shortest walk to a cell on the edge.
func (v *survey) appendPath(path []game.Dir, to spot) []game.Dir {
	start := len(path)
	for to != v.from {
		for i, step := range sides {
			if back := to - step; v.k.facts[back] == visited && v.walks[back] == v.walks[to]-1 {
				path, to = append(path, sideDirs[i]), back
				break
			}
		}
	}
	slices.Reverse(path[start:])
	return path
}
