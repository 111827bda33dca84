package judge

import (
	"minefield/game"
	"minefield/game/solver"
)

// A Phase says which part of a supposition a step shows. The zero Phase is any other step.
type Phase int

// The phases, in order.
const (
	Supposes  Phase = iota + 1 // One cell is taken as a mine, or as safe.
	Follows                    // One count would then decide its other cells.
	Breaks                     // One count could then not have its mines.
	Concludes                  // The cell is therefore the opposite.
)

// Supposed is how far a supposition has been followed. None of its cells is a fact.
type Supposed struct {
	Phase       Phase
	Mines, Safe game.CellSet
	// NewMines and NewSafe are those that this step adds.
	NewMines, NewSafe game.CellSet
}

// unfold splits a supposition into a step for each link. It returns any other step as it is.
// Only the conclusion proves a cell, and it shows no supposed one, so the two never mix.
func (s *ProofStep) unfold(w *game.Window) Proof {
	if s.Supposition == nil {
		return Proof{*s}
	}
	var told Proof
	step := ProofStep{Deduction: solver.Deduction{Rule: solver.Deep}, FoundMines: s.FoundMines, FoundSafe: s.FoundSafe, Noted: s.Noted}
	tell := func(phase Phase, mines, safe game.CellSet, counts ...game.Cell) {
		step.read(w, counts...)
		step.Supposed.Phase, step.Supposed.NewMines, step.Supposed.NewSafe = phase, mines, safe
		for c := range mines.All() {
			step.Supposed.Mines.Add(c)
		}
		for c := range safe.All() {
			step.Supposed.Safe.Add(c)
		}
		told = append(told, step)
	}
	tell(Supposes, s.Safe, s.Mines, s.Counts...) // What is supposed is the opposite of what is proved.
	for _, link := range s.Supposition.Links {
		tell(Follows, link.Mines, link.Safe, link.Counts...)
	}
	tell(Breaks, game.CellSet{}, game.CellSet{}, s.Supposition.Broken)
	conclusion := *s
	conclusion.read(w)
	conclusion.Supposed.Phase = Concludes
	return append(told, conclusion)
}
