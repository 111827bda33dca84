package judge

import (
	"cmp"

	"minefield/game"
	"minefield/game/solver"
)

// explainLoss finds the key move of a lost game. It prefers a move that can be put right
// to the one that happened to end the game.
func (b *Board) explainLoss(r *Report, g game.Game) {
	r.LostOn = b.LostOn(r.Route)
	if fixable := r.MovesThat(Step.HasBetter); len(fixable) > 0 {
		chance := solve(b, "last chance", g, func(g game.Game) int { return solver.LastChance(g, fixable) })
		r.Key, r.CouldHaveWon = cmp.Or(chance, fixable[len(fixable)-1]), chance > 0
		return
	}
	found := solve(b, "lapse", g, func(g game.Game) (found blame) {
		found.lapse, found.blameless = solver.FindLapse(g, solver.Review(g), b.Par > 0)
		return found
	})
	r.Lapse, r.Key = found.lapse, found.lapse.Move
	r.Unlucky = found.blameless && b.Shortest > 0 && r.MovesThat(Step.Mistake) == nil
	if r.Key == 0 && r.Status == game.HitMine {
		r.Key = r.Moves
	}
}

type blame struct {
	lapse     solver.Lapse
	blameless bool
}

// A Better is the way that a player should have gone instead of a move.
type Better struct {
	Dir    game.Dir
	Target game.Cell
	// Risk is the target's. It is above 0 only at a lapse.
	Risk float64
}

// BetterThan returns the better way at a move, if there was one that fitted in the moves left.
func (r *Report) BetterThan(move int) (Better, bool) {
	switch step := r.Steps[move-1]; {
	case step.HasBetter():
		return Better{Dir: step.Par.Dir, Target: step.Par.Target}, true
	case move == r.Lapse.Move:
		return Better{r.Lapse.Dir, r.Lapse.Target, r.Lapse.Risk}, true
	}
	return Better{}, false
}
