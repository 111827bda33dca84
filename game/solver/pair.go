package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// pairUp makes the deductions that need two counts, until none is left.
func (k *knowledge) pairUp() {
	for k.unpaired != (game.CellSet{}) {
		pending := k.unpaired
		k.unpaired = game.CellSet{}
		for c := range pending.All() {
			k.pairAround(grid.At(c))
		}
	}
}

// pairAround compares a count with every other count that shares an unknown cell with it.
func (k *knowledge) pairAround(a grid.Spot) {
	if k.unknowns[a] == 0 {
		return
	}
	for _, step := range grid.Around {
		if k.Status[a+step] != grid.Unknown {
			continue
		}
		for _, onward := range grid.Around {
			if b := a + step + onward; b != a && k.unknowns[b] > 0 {
				k.compare(a, b)
			}
		}
	}
}

// compare applies the [Pair] rule. If a needs n more mines than b, and exactly n of
// a's unknown cells do not touch b, then those n cells are mines. The shared cells
// then hold all of b's mines, so b's other cells are safe.
func (k *knowledge) compare(a, b grid.Spot) {
	if k.needs[a] < k.needs[b] || k.needs[a] == k.needs[b] && k.unknowns[a] > k.unknowns[b] {
		a, b = b, a
	}
	var alone int8
	for _, step := range grid.Around {
		if k.Status[a+step] == grid.Unknown && !(a + step).Touches(b) {
			alone++
		}
	}
	if k.needs[a]-k.needs[b] == alone {
		k.proveApart(a, b, grid.Mined)
		k.proveApart(b, a, grid.Safe)
	}
}

// proveApart gives a status to the unknown cells that touch count but not other.
func (k *knowledge) proveApart(count, other grid.Spot, status grid.Status) {
	for _, step := range grid.Around {
		if !(count + step).Touches(other) {
			k.prove(count+step, status)
		}
	}
}
