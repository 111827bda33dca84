package judge

import (
	"slices"

	"minefield/game"
	"minefield/game/solver"
)

// A ProofStep is one of the solver's deductions, with the numbers that a player sees.
type ProofStep struct {
	solver.Deduction
	// For each count, Seen is its number, and Needs is how many of its mines are still to find.
	Seen, Needs []int
	// Shared holds the unknown cells that both counts of a pair touch.
	Shared game.CellSet
	// FoundMines and FoundSafe hold what the earlier steps proved, and any known mines.
	FoundMines, FoundSafe game.CellSet
	// Supposed is set on the steps that show a supposition.
	Supposed Supposed
	// Noted means that the player's own notes already show all that the step is needed for.
	Noted bool
	Last  bool
}

// A Proof is the steps that prove one cell, laid out for a person to follow.
type Proof []ProofStep

// NewProof prepares deductions for display, and marks those that the player's notes already show.
func NewProof(deductions []solver.Deduction, w *game.Window, flags, marks game.CellSet) Proof {
	p := make(Proof, len(deductions))
	mines, safe := w.KnownMines(), game.CellSet{}
	for i, d := range deductions {
		step := ProofStep{Deduction: d, FoundMines: mines, FoundSafe: safe, Last: i == len(p)-1}
		step.read(w, d.Counts...)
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
	p.markNoted(flags, marks)
	var told Proof
	for _, step := range p {
		told = append(told, step.unfold(w)...)
	}
	return told
}

// read makes these the step's counts, and works out what each still needs.
func (s *ProofStep) read(w *game.Window, counts ...game.Cell) {
	s.Counts, s.Seen, s.Needs = counts, nil, nil
	for _, c := range counts {
		count, _ := w.Count(c)
		s.Seen, s.Needs = append(s.Seen, count), append(s.Needs, count-s.FoundMines.Around(c)-s.Supposed.Mines.Around(c))
	}
}

func (s *ProofStep) shared(w *game.Window) (cells game.CellSet) {
	for c := range w.Kind().Cells() {
		_, visited := w.Count(c)
		known := visited || w.Kind().InClearCorner(c) || s.FoundMines.Has(c) || s.FoundSafe.Has(c)
		if !known && c.Touches(s.Counts[0]) && c.Touches(s.Counts[1]) {
			cells.Add(c)
		}
	}
	return cells
}

// markNoted works back from the last step, so that a step which only leads to a
// noted one counts as noted too.
func (p Proof) markNoted(flags, marks game.CellSet) {
	// Every count in a later step must know its mines. It must also know its safe
	// cells, unless it is a single count that already has all its mines.
	var useMines, useSafe game.CellSet
	needed := func(cells, counts, notes game.CellSet) bool {
		return slices.ContainsFunc(slices.Collect(cells.All()), func(c game.Cell) bool { return counts.Around(c) > 0 && !notes.Has(c) })
	}
	for i := range slices.Backward(p) {
		step := &p[i]
		step.Noted = !step.Last && !needed(step.Mines, useMines, flags) && !needed(step.Safe, useSafe, marks)
		if step.Noted {
			continue
		}
		for _, c := range step.Counts {
			useMines.Add(c)
			if step.Rule != solver.Single || step.Needs[0] > 0 {
				useSafe.Add(c)
			}
		}
	}
}

// A Stage is how much of a proof the player has been shown. The zero Stage is none of it.
type Stage int

// Glance only points at where to look. The stages after it are the proof's steps.
const (
	Glance    Stage = 1
	firstStep Stage = 2
)

// Next is the stage after this one. It skips noted steps, and after the last step
// it begins again.
func (p Proof) Next(stage Stage) Stage {
	if stage < Glance || len(p) == 0 {
		return Glance
	}
	step := int(stage-firstStep) + 1
	if step >= len(p) {
		step = 0
	}
	for p[step].Noted {
		step++
	}
	return firstStep + Stage(step)
}

// A ProofPage is what one stage shows.
type ProofPage struct {
	ProofStep
	Glance     bool // Only the step's counts are pointed out.
	Number, Of int  // They count only the steps that the player is shown.
}

// At is the page of a stage, or nil if there is nothing to prove.
func (p Proof) At(stage Stage) *ProofPage {
	if len(p) == 0 {
		return nil
	}
	page := &ProofPage{Glance: stage <= Glance}
	if page.Glance {
		stage = p.Next(Glance)
	}
	shown := min(int(stage-firstStep), len(p)-1)
	for i, step := range p {
		if i == shown {
			page.ProofStep, page.Number = step, page.Of+1
		}
		if i == shown || !step.Noted {
			page.Of++
		}
	}
	return page
}
