// Package proof lays a solver's proof out for a person, a step at a time.
package proof

import (
	"slices"

	"minefield/game"
	"minefield/game/solver"
)

// A Step is a deduction, with the numbers that the player sees.
type Step struct {
	solver.Deduction
	Seen, Needs           []int        // for each count: its number, and that less the mines found
	Shared                game.CellSet // the unknown cells that both counts of a pair touch
	FoundMines, FoundSafe game.CellSet // by the steps before
	Noted                 bool         // the player's own notes already show all that it is needed for
	Last                  bool
}

// A Proof is its steps, in order.
type Proof []Step

// Of lays deductions out beside the player's notes.
func Of(deductions []solver.Deduction, w *game.Window, flags, marks game.CellSet) Proof {
	p := make(Proof, len(deductions))
	var mines, safe game.CellSet
	for i, d := range deductions {
		step := Step{Deduction: d, FoundMines: mines, FoundSafe: safe, Last: i == len(p)-1}
		for _, c := range d.Counts {
			count, _ := w.Count(c)
			step.Seen, step.Needs = append(step.Seen, count), append(step.Needs, count-mines.Around(c))
		}
		if d.Rule == solver.Pair {
			step.Shared = step.shared(w)
		}
		for c := range d.Mines.All() {
			mines.Add(c)
		}
		for c := range d.Safe.All() {
			safe.Add(c)
		}
		p[i] = step
	}
	p.passOverNoted(flags, marks)
	return p
}

func (s *Step) shared(w *game.Window) (cells game.CellSet) {
	for c := range w.Kind().Cells() {
		_, visited := w.Count(c)
		known := visited || w.Kind().InClearCorner(c) || s.FoundMines.Has(c) || s.FoundSafe.Has(c)
		if !known && c.Touches(s.Counts[0]) && c.Touches(s.Counts[1]) {
			cells.Add(c)
		}
	}
	return cells
}

// passOverNoted works back from the last step, so that a step that only leads to
// a noted one is passed over too.
func (p Proof) passOverNoted(flags, marks game.CellSet) {
	// The counts of the later steps that are shown, and those of them that need to
	// know what is safe: one that has all its mines does not.
	var counts, cramped game.CellSet
	needed := func(cells, counts, notes game.CellSet) bool {
		return slices.ContainsFunc(slices.Collect(cells.All()), func(c game.Cell) bool { return counts.Around(c) > 0 && !notes.Has(c) })
	}
	for i := range slices.Backward(p) {
		step := &p[i]
		if step.Noted = !step.Last && !needed(step.Mines, counts, flags) && !needed(step.Safe, cramped, marks); !step.Noted {
			for _, c := range step.Counts {
				if counts.Add(c); step.Rule != solver.Single || step.Needs[0] > 0 {
					cramped.Add(c)
				}
			}
		}
	}
}
