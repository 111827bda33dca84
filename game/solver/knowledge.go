package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// knowledge is what the counts seen so far prove. It is updated as each count
// arrives, so no deduction is made twice during a game.
type knowledge struct {
	grid.Map // The risks in the map are exact only after settle.

	// For each count, these hold how many neighbours are unknown, and how many of those are mines.
	unknowns, needs [grid.Spots]int8
	stale           game.CellSet // counts that have changed since settle
	unpaired        game.CellSet // counts that have changed since pairUp

	sweeper *sweeper
}

func newKnowledge(kind game.Kind, sw *sweeper) *knowledge {
	k := &knowledge{sweeper: sw}
	k.Kind = kind
	for c := range kind.Cells() {
		if s := grid.At(c); kind.InClearCorner(c) || kind.Percent() == 0 {
			k.Status[s] = grid.Safe
		} else {
			k.Status[s], k.Risk[s] = grid.Unknown, float64(kind.Percent())/100
		}
	}
	return k
}

// read builds knowledge from a window. It uses only the given counts, but treats
// every visited cell as safe, and every known mine as proved.
func read(w *game.Window, counts game.CellSet, sw *sweeper) *knowledge {
	k, walked := newKnowledge(w.Kind(), sw), w.Visited()
	for c := range walked.All() {
		k.Status[grid.At(c)], k.Risk[grid.At(c)] = grid.Visited, 0
	}
	known := w.KnownMines()
	for c := range known.All() {
		k.prove(grid.At(c), grid.Mined)
	}
	for c := range counts.All() {
		count, _ := w.Count(c)
		k.see(c, count)
	}
	return k
}

// see records that c was visited safely, and the count that it showed.
func (k *knowledge) see(c game.Cell, count int) {
	if k.Counts.Has(c) {
		return
	}
	s := grid.At(c)
	k.prove(s, grid.Safe)
	k.Status[s], k.needs[s] = grid.Visited, int8(count)
	for _, step := range grid.Around {
		switch k.Status[s+step] {
		case grid.Unknown:
			k.unknowns[s]++
		case grid.Mined:
			k.needs[s]--
		}
	}
	k.Counts.Add(c)
	k.changed(c)
	k.examine(s)
}

// prove records that s is safe or mined, and everything that single counts then prove.
func (k *knowledge) prove(s grid.Spot, status grid.Status) {
	if k.Status[s] == grid.Unknown { // This is usually false, so the check is split from learn to be inlined.
		k.learn(s, status)
	}
}

func (k *knowledge) learn(s grid.Spot, status grid.Status) {
	k.Status[s], k.Risk[s] = status, 0
	if status == grid.Mined {
		k.Risk[s] = 1
		k.Mines++
	}
	touched := make([]grid.Spot, 0, len(grid.Around))
	for _, step := range grid.Around {
		if n := s + step; k.unknowns[n] > 0 {
			touched = append(touched, n)
			k.unknowns[n]--
			if status == grid.Mined {
				k.needs[n]--
			}
			k.changed(n.Cell())
		}
	}
	// examine needs unknowns and needs to be up to date for every count, hence a second loop.
	for _, count := range touched {
		k.examine(count)
	}
}

func (k *knowledge) changed(count game.Cell) {
	k.stale.Add(count)
	k.unpaired.Add(count)
}

// examine makes the deductions that follow from the count at s alone.
func (k *knowledge) examine(s grid.Spot) {
	if k.unknowns[s] == 0 || k.needs[s] != 0 && k.needs[s] != k.unknowns[s] {
		return
	}
	status := grid.Mined
	if k.needs[s] == 0 {
		status = grid.Safe
	}
	for _, step := range grid.Around {
		k.prove(s+step, status)
	}
}

// settle makes every risk exact, and proves all that can be proved. It reports
// false if that would exceed the work limit.
func (k *knowledge) settle() bool {
	pending := k.stale
	for c := range pending.All() {
		if k.stale.Has(c) && k.unknowns[grid.At(c)] > 0 && !k.settleGroup(grid.At(c)) {
			return false
		}
	}
	k.stale = game.CellSet{}
	return true
}

func (k *knowledge) settleGroup(count grid.Spot) bool {
	g := &k.sweeper.group
	g.gather(k, count)
	risks, ok := k.sweeper.sweep(k)
	if !ok {
		return false
	}
	for i, s := range g.cells {
		switch risks[i] {
		case 0:
			k.prove(s, grid.Safe)
		case 1:
			k.prove(s, grid.Mined)
		default:
			k.Risk[s] = risks[i]
		}
	}
	for _, s := range g.counts {
		k.stale.Remove(s.Cell())
	}
	return true
}
