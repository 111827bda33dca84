package solver

import (
	"errors"

	"minefield/game"
	"minefield/game/solver/internal/grid"
	"minefield/game/solver/internal/guess"
)

// ErrUnwinnable means that proved mines or the moves left rule out the goal.
var ErrUnwinnable = errors.New("the game can no longer be won")

// A Hint is the next step, and the reason for it.
type Hint struct {
	Dir game.Dir
	// Target is the new cell that the step leads towards, and Risk is its chance of a mine.
	Target game.Cell
	Risk   float64
	// Verdict is what a review will call the step onto the target.
	Verdict Verdict
	// Detour means that a review will call the step in Dir a detour, although it is the best chance.
	Detour bool
	Odds   [][]float64
	// Proof shows why the target is safe, if it is. Explanation does so for a person, as [Explain] does.
	Proof, Explanation []Deduction
	// Clues are the counts that the proof uses or, for a guess, those that touch the target.
	Clues game.CellSet
}

// Advise gives a hint for a live game. On a board with a par it follows the par
// walker, and so never gambles. On others it plays for the best chance of a win.
func Advise(w *game.Window, hasPar bool) (Hint, error) {
	sw := newSweeper(w.Kind())
	defer sw.done()
	k := read(w, w.Visited(), sw)
	d, target, err := k.head(w, hasPar)
	if err != nil {
		return Hint{}, err
	}
	path := d.AppendPath(nil, target)
	hint := Hint{Dir: path[0], Target: target.Cell(), Risk: k.Risk[target], Odds: k.odds()}
	hint.Detour = parChoice(d, w.Position(), w.Position().Step(hint.Dir), w.MovesLeft()).Detour
	// A review judges the step onto the target where it is taken, at the end of the walk there.
	beside := w.Position()
	for _, dir := range path[:len(path)-1] {
		beside = beside.Step(dir)
	}
	d.Measure(beside)
	_, safeFits := candidate(d, w.MovesLeft()-len(path)+1)
	hint.Verdict = verdict(hint.Risk, safeFits)
	if hint.Risk == 0 {
		hint.Proof = Prove(w, hint.Target)
		hint.Explanation = explain(w, hint.Target, hint.Proof)
		for _, step := range hint.Proof {
			for _, c := range step.Counts {
				hint.Clues.Add(c)
			}
		}
		return hint, nil
	}
	for c := range k.Counts.All() {
		if c.Touches(hint.Target) {
			hint.Clues.Add(c)
		}
	}
	return hint, nil
}

// head chooses the unvisited cell that a hint heads for, and measures the distances from the player.
func (k *knowledge) head(w *game.Window, hasPar bool) (*grid.Distances, grid.Spot, error) {
	if !k.settle() {
		return nil, 0, ErrNoOdds
	}
	d := grid.NewDistances(&k.Map)
	d.Measure(w.Position())
	target, ok := candidate(d, w.MovesLeft())
	if !hasPar || !ok {
		target, ok = bestChance(d, w.MovesLeft())
	}
	if !ok {
		return nil, 0, ErrUnwinnable
	}
	return d, target, nil
}

// bestChance takes a sure win if there is one, and otherwise asks the model.
func bestChance(d *grid.Distances, movesLeft int) (grid.Spot, bool) {
	if s, ok := d.SureWin(movesLeft); ok {
		return s, true
	}
	return guess.Best(d, movesLeft)
}
