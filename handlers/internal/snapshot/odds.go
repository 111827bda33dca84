package snapshot

import "minefield/game"

// Odds are the chances of a mine in the cells that touch the trail.
type Odds map[game.Cell]float64

// ByTrail picks them from the odds of the whole field.
func ByTrail(w *game.Window, all [][]float64) Odds {
	walked, odds := w.Visited(), Odds{}
	for c := range w.Kind().Cells() {
		if !walked.Has(c) && walked.Around(c) > 0 && !w.Kind().InClearCorner(c) {
			odds[c] = all[c.Row-1][c.Col-1]
		}
	}
	return odds
}
