package solver

import (
	"math"

	"minefield/game/solver/internal/grid"
)

// A group is a set of counts linked by the unknown cells that they share. Each
// group can be solved on its own, because mines are laid independently.
type group struct {
	counts []grid.Spot
	cells  []grid.Spot // in the order to sweep them

	// ahead holds, for each count, how many of its unknown cells are still to be swept.
	ahead [grid.Spots]int8
	taken [grid.Spots]bool
}

// gather finds the group of a count, and orders its cells so that few counts
// are open (begun but not finished) at once. The sweep's cost grows
// exponentially with that number.
func (g *group) gather(k *knowledge, first grid.Spot) {
	g.counts, g.cells = append(g.counts[:0], first), g.cells[:0]
	g.taken[first] = true
	for i := 0; i < len(g.counts); i++ {
		for _, step := range grid.Around {
			if cell := g.counts[i] + step; k.Status[cell] == grid.Unknown && !g.taken[cell] {
				g.addCell(k, cell)
			}
		}
	}
	for _, s := range g.counts {
		g.taken[s], g.ahead[s] = false, k.unknowns[s]
	}
	for _, s := range g.cells {
		g.taken[s] = false
	}
	if len(g.counts) > fewCounts {
		g.order(k)
	}
}

// A group of at most fewCounts is swept unordered, because ordering would cost more than it saves.
const fewCounts = 5

func (g *group) addCell(k *knowledge, cell grid.Spot) {
	g.taken[cell] = true
	g.cells = append(g.cells, cell)
	for _, step := range grid.Around {
		if count := cell + step; k.unknowns[count] > 0 && !g.taken[count] {
			g.taken[count] = true
			g.counts = append(g.counts, count)
		}
	}
}

// order starts from the cell found last, which is at one end of the group, and
// then always takes the cell that opens the fewest counts and most nearly
// finishes those that are open.
func (g *group) order(k *knowledge) {
	ahead := g.ahead
	for i := range g.cells {
		best := len(g.cells) - 1
		if i > 0 {
			least := math.MaxInt
			for j := i; j < len(g.cells); j++ {
				if cost := widening(k, &ahead, g.cells[j]); cost < least {
					best, least = j, cost
				}
			}
		}
		g.cells[i], g.cells[best] = g.cells[best], g.cells[i]
		for _, step := range grid.Around {
			ahead[g.cells[i]+step]--
		}
	}
}

// widening scores a cell for order. The lower the score, the fewer counts stay open.
func widening(k *knowledge, ahead *[grid.Spots]int8, cell grid.Spot) int {
	const whole = 840 // This is divisible by every number from 1 to 8.
	opened, finished := 0, 0
	for _, step := range grid.Around {
		switch count := cell + step; {
		case k.unknowns[count] == 0:
		case ahead[count] == k.unknowns[count]:
			opened += whole
		default:
			finished += whole / int(ahead[count])
		}
	}
	if finished == 0 {
		return math.MaxInt - 1 // The cell touches no open count, so it is the last resort.
	}
	return opened - finished
}
