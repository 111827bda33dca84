// Package solver works out what follows from what a player sees: the odds of
// each cell, par, hints and the review of a game.
//
// Its reasoning rests only on the counts seen, the two clear corners and mines
// falling independently. All work is bounded by count, never by time, so the
// same question always has the same answer.
package solver

import "minefield/game"

// A fact is what is known of one cell.
type fact uint8

const (
	offField fact = iota
	unknown
	safe
	mined
	visited
)

// knowledge is what the counts seen so far prove. It only ever grows, so a walk
// pays for each deduction once.
type knowledge struct {
	kind  game.Kind
	facts [spots]fact
	risk  [spots]float64 // of the cells on the field; see settle

	// For each count: its unknown neighbours, and how many of them are mines.
	unknowns, needs [spots]int8
	counts          game.CellSet
	stale           game.CellSet // counts that have changed since settle
	mines           int          // how many are proved

	sweeper *sweeper
}

func newKnowledge(kind game.Kind, sw *sweeper) *knowledge {
	k := &knowledge{kind: kind, sweeper: sw}
	for c := range kind.Cells() {
		if s := spotOf(c); kind.InClearCorner(c) || kind.Percent() == 0 {
			k.facts[s] = safe
		} else {
			k.facts[s], k.risk[s] = unknown, float64(kind.Percent())/100
		}
	}
	return k
}

// read takes in a window. It uses only the given counts, but knows that every
// visited cell is safe.
func read(w *game.Window, counts game.CellSet, sw *sweeper) *knowledge {
	k, walked := newKnowledge(w.Kind(), sw), w.Visited()
	for c := range walked.All() {
		k.facts[spotOf(c)], k.risk[spotOf(c)] = visited, 0
	}
	for c := range counts.All() {
		count, _ := w.Count(c)
		k.see(c, count)
	}
	return k
}

// see takes in the count of a cell that was stood on without harm.
func (k *knowledge) see(c game.Cell, count int) {
	if k.counts.Has(c) {
		return
	}
	s := spotOf(c)
	k.prove(s, safe)
	k.facts[s], k.needs[s] = visited, int8(count)
	for _, step := range around {
		switch k.facts[s+step] {
		case unknown:
			k.unknowns[s]++
		case mined:
			k.needs[s]--
		}
	}
	k.counts.Add(c)
	k.stale.Add(c)
	k.examine(s)
}

// prove records that s is safe or mined, and all that plainly follows.
func (k *knowledge) prove(s spot, f fact) {
	if k.facts[s] != unknown {
		return
	}
	k.facts[s], k.risk[s] = f, 0
	if f == mined {
		k.risk[s] = 1
		k.mines++
	}
	for _, step := range around {
		if n := s + step; k.unknowns[n] > 0 {
			k.unknowns[n]--
			if f == mined {
				k.needs[n]--
			}
			k.stale.Add(n.cell())
		}
	}
	// Only now are all the tallies right again.
	for _, step := range around {
		k.examine(s + step)
	}
}

// examine makes the deductions that need one count alone.
func (k *knowledge) examine(s spot) {
	if k.unknowns[s] == 0 || k.needs[s] != 0 && k.needs[s] != k.unknowns[s] {
		return
	}
	f := mined
	if k.needs[s] == 0 {
		f = safe
	}
	for _, step := range around {
		k.prove(s+step, f)
	}
}

// settle makes every risk exact, and proves all that can be proved. It reports
// false if that is past the bound on work.
func (k *knowledge) settle() bool {
	pending := k.stale
	for c := range pending.All() {
		if k.stale.Has(c) && k.unknowns[spotOf(c)] > 0 && !k.settleGroup(spotOf(c)) {
			return false
		}
	}
	k.stale = game.CellSet{}
	return true
}

func (k *knowledge) settleGroup(count spot) bool {
	g := &k.sweeper.group
	g.gather(k, count)
	risks, ok := k.sweeper.sweep(k)
	if !ok {
		return false
	}
	for i, s := range g.cells {
		switch risks[i] {
		case 0:
			k.prove(s, safe)
		case 1:
			k.prove(s, mined)
		default:
			k.risk[s] = risks[i]
		}
	}
	for _, s := range g.counts {
		k.stale.Remove(s.cell())
	}
	return true
}
