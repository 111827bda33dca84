package solver

import (
	"errors"
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
	"minefield/game/solver/internal/guess"
)

// ErrHopeless means that proved mines or the moves left rule out the goal.
var ErrHopeless = errors.New("the game can no longer be won")

// A Hint is the next step, and the reason for it.
type Hint struct {
	Dir    game.Dir
	Target game.Cell // the new cell that the step leads towards
	Risk   float64   // the target's
	// Clues are counts that prove a safe target, with none to spare, or else the
	// counts that touch the target.
	Clues game.CellSet
	// Verdict is what a review will call the step onto the target.
	Verdict Verdict
	Odds    [][]float64
	Proof   []Deduction // of a safe target
}

// Advise gives a hint for a live game. On a board with a par it follows the par
// walker, and so never gambles. On others it plays for the best chance of a win.
func Advise(w *game.Window, hasPar bool) (Hint, error) {
	sw := newSweeper(w.Kind())
	defer sw.done()
	k := read(w, w.Visited(), sw)
	if !k.settle() {
		return Hint{}, ErrNoOdds
	}
	d := grid.NewDistances(&k.Map)
	d.Measure(w.Position())
	target, safeFits := candidate(d, w.MovesLeft())
	if !hasPar || !safeFits {
		var ok bool
		if target, ok = bestChance(d, w.MovesLeft()); !ok {
			return Hint{}, ErrHopeless
		}
	}
	hint := Hint{Dir: d.AppendPath(nil, target)[0], Target: target.Cell(), Risk: k.Risk[target], Odds: k.odds()}
	hint.Verdict = verdict(hint.Risk, safeFits)
	if hint.Risk == 0 {
		hint.Clues, hint.Proof = clues(w, hint.Target, sw), Prove(w, hint.Target)
		return hint, nil
	}
	for c := range k.Counts.All() {
		if c.Touches(hint.Target) {
			hint.Clues.Add(c)
		}
	}
	return hint, nil
}

// bestChance takes a sure win if there is one, and otherwise asks the model.
func bestChance(d *grid.Distances, movesLeft int) (grid.Spot, bool) {
	if s, ok := d.SureWin(movesLeft); ok {
		return s, true
	}
	return guess.Best(d, movesLeft)
}

// clues finds a few counts that prove a cell safe, near it if they can be.
func clues(w *game.Window, target game.Cell, sw *sweeper) game.CellSet {
	proves := func(counts []game.Cell) bool {
		k := read(w, setOf(counts), sw)
		return k.Status[grid.At(target)] == grid.Safe || k.settle() && k.Status[grid.At(target)] == grid.Safe
	}
	walked := w.Visited()
	counts := slices.SortedStableFunc(walked.All(), func(a, b game.Cell) int { return a.Distance(target) - b.Distance(target) })
	if proves(nil) {
		return game.CellSet{}
	}
	for i, c := range counts {
		if c.Touches(target) && proves(counts[i:i+1]) {
			return setOf(counts[i : i+1])
		}
	}
	n := 2
	for n < len(counts) && !proves(counts[:n]) {
		n *= 2
	}
	return setOf(fewest(counts[:min(n, len(counts))], proves))
}

func setOf(cells []game.Cell) (set game.CellSet) {
	for _, c := range cells {
		set.Add(c)
	}
	return set
}
