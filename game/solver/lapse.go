package solver

import (
	"errors"
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// A guess is a poor one if its risk is more than this much above that of the hint.
const riskMargin = 0.10 + 1e-9

// A Lapse is a move that was worse than the hint, even if no cell was proved safe.
// Verdicts miss these, since they call every such guess forced.
type Lapse struct {
	// Move counts from 1, and is 0 if there is no lapse.
	Move int
	// Wasted means that the move was a needless step along the trail, and not a poor guess.
	Wasted bool
	// These are the hint's step, the cell that it leads towards, and that cell's risk.
	Dir    game.Dir
	Target game.Cell
	Risk   float64
	// Taken is the risk of the move that was made.
	Taken float64
}

// FindLapse returns a game's last poor guess, or else its first wasted move. It reports
// the game blameless only if it had neither, and every guess could be checked. Like a hint,
// it allows for the mines that the player knew of.
func FindLapse(g game.Game, steps []Step, hasPar bool) (lapse Lapse, blameless bool) {
	sw := newSweeper(g.Field().ID().Kind())
	defer sw.done()
	sw.budget = wholeGameBound
	known := g.Window().KnownMines()
	hintAt := func(move int) (Lapse, error) {
		before, _ := g.Field().Replay(g.Route()[:move-1])
		w := before.Knowing(known).Window()
		k := read(w, w.Visited(), sw)
		d, target, err := k.head(w, hasPar)
		if err != nil {
			return Lapse{}, err
		}
		taken := k.Risk[grid.At(w.Position().Step(steps[move-1].Dir))]
		return Lapse{Move: move, Dir: d.AppendPath(nil, target)[0], Target: target.Cell(), Risk: k.Risk[target], Taken: taken}, nil
	}
	blameless = true
	for i, step := range slices.Backward(steps) {
		if step.Verdict == Safe {
			continue
		}
		hint, err := hintAt(i + 1)
		if err == nil && hint.Taken > hint.Risk+riskMargin {
			return hint, false
		}
		blameless = blameless && !errors.Is(err, ErrNoOdds)
	}
	wasted := wastedMoves(g.Route())
	for _, move := range wasted {
		if hint, err := hintAt(move); err == nil && hint.Dir != steps[move-1].Dir {
			hint.Wasted = true
			return hint, false
		}
	}
	return Lapse{}, blameless && wasted == nil
}

// wastedMoves lists the steps along the trail that led no nearer to the next new cell of the
// route or, after its last new cell, to where it ended. It includes a step that one of those
// undid, since either of the two may be the mistake. Moves count from 1.
func wastedMoves(route game.Route) (wasted []int) {
	cells := []game.Cell{game.Start()}
	for _, c := range route.Steps() {
		cells = append(cells, c)
	}
	var trail game.CellSet
	trail.Add(game.Start())
	for from, to := 0, 1; to < len(cells); to++ {
		if trail.Has(cells[to]) && to+1 < len(cells) {
			continue
		}
		distances := distancesOver(trail, cells[to])
		for move := from + 1; move <= to; move++ {
			if distances[cells[move]] < distances[cells[move-1]] {
				continue
			}
			if move > from+1 && cells[move] == cells[move-2] {
				wasted = append(wasted, move-1)
			}
			wasted = append(wasted, move)
		}
		trail.Add(cells[to])
		from = to
	}
	return slices.Compact(wasted)
}

// distancesOver measures the walk to a cell from each cell of a trail.
func distancesOver(trail game.CellSet, to game.Cell) map[game.Cell]int {
	distances := map[game.Cell]int{to: 0}
	for queue := []game.Cell{to}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range game.Dirs() {
			next := queue[0].Step(dir)
			if _, seen := distances[next]; !seen && trail.Has(next) {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distances
}
