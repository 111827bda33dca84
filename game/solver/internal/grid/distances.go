package grid

import (
	"math"
	"slices"

	"minefield/game"
)

// Distances holds the shortest-path lengths that are needed to choose the next step.
type Distances struct {
	Map  *Map
	Edge []Spot // the frontier: unvisited cells that share a side with a visited one

	// Each distance is stored plus one, so that zero means out of reach.
	walks  [Spots]int16
	onward [Spots]int16
	from   Spot
	mines  int // how many mines were proved when onward was measured
}

// NewDistances returns the distances for m. Call Measure first, and again whenever m changes.
func NewDistances(m *Map) *Distances {
	return &Distances{Map: m, mines: -1, Edge: make([]Spot, 0, 64)}
}

// Measure brings the distances up to date for a player at the given cell.
func (d *Distances) Measure(at game.Cell) {
	var buffer [Spots]Spot
	d.from, d.Edge = At(at), d.Edge[:0]
	clear(d.walks[:])
	d.walks[d.from] = 1
	for queue := append(buffer[:0], d.from); len(queue) > 0; queue = queue[1:] {
		for _, step := range Sides {
			s := queue[0] + step
			if d.walks[s] != 0 || d.Map.Status[s] == OffField {
				continue
			}
			d.walks[s] = d.walks[queue[0]] + 1
			if d.Map.Status[s] == Visited {
				queue = append(queue, s)
			} else {
				d.Edge = append(d.Edge, s)
			}
		}
	}
	if d.mines != d.Map.Mines {
		d.mines = d.Map.Mines
		d.Map.measureToGoal(&d.onward, 1)
	}
}

// measureToGoal measures each cell's distance to the goal, over cells whose risk is below limit.
func (m *Map) measureToGoal(walks *[Spots]int16, limit float64) {
	var buffer [Spots]Spot
	goal := At(m.Kind.Goal())
	clear(walks[:])
	walks[goal] = 1
	for queue := append(buffer[:0], goal); len(queue) > 0; queue = queue[1:] {
		for _, step := range Sides {
			if s := queue[0] + step; walks[s] == 0 && m.Status[s] != OffField && m.Risk[s] < limit {
				walks[s] = walks[queue[0]] + 1
				queue = append(queue, s)
			}
		}
	}
}

// Walk is the number of moves from the player to a frontier cell, through visited cells.
func (d *Distances) Walk(s Spot) int { return int(d.walks[s] - 1) }

// Onward is the number of moves from a cell to the goal, avoiding proved mines.
// It is -1 if they block every path.
func (d *Distances) Onward(s Spot) int { return int(d.onward[s] - 1) }

// Via is the fewest moves in which the goal might be reached through the given
// frontier cell.
func (d *Distances) Via(s Spot) int {
	if d.onward[s] == 0 {
		return math.MaxInt16
	}
	return d.Walk(s) + d.Onward(s)
}

// SureWin finds the frontier cell that starts the shortest win over
// proved-safe cells. It reports false if none fits in the moves left.
func (d *Distances) SureWin(movesLeft int) (best Spot, ok bool) {
	var onward [Spots]int16
	d.Map.measureToGoal(&onward, math.SmallestNonzeroFloat64)
	for _, s := range d.Edge {
		if moves := d.Walk(s) + int(onward[s]-1); onward[s] > 0 && moves <= movesLeft {
			best, movesLeft, ok = s, moves-1, true
		}
	}
	return best, ok
}

// AppendPath appends the moves of a shortest path from the player to a frontier cell.
func (d *Distances) AppendPath(path []game.Dir, to Spot) []game.Dir {
	start := len(path)
	for to != d.from {
		for i, step := range Sides {
			if back := to - step; d.Map.Status[back] == Visited && d.walks[back] == d.walks[to]-1 {
				path, to = append(path, sideDirs[i]), back
				break
			}
		}
	}
	slices.Reverse(path[start:])
	return path
}

// AppendOnward appends a shortest walk from a cell to the goal that avoids proved mines.
func (d *Distances) AppendOnward(path []game.Dir, from Spot) []game.Dir {
	for d.onward[from] > 1 {
		i := slices.IndexFunc(Sides[:], func(step Spot) bool { return d.onward[from+step] == d.onward[from]-1 })
		path, from = append(path, sideDirs[i]), from+Sides[i]
	}
	return path
}
