package solver

import (
	"math/rand/v2"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

const (
	walkers      = 12
	exactWalkers = 6
	spare        = 10
)

// Fair reports whether a board has the level and is fit to deal at it. A par is
// not enough, since another choice as good as the par walker's may lead into a
// dead end that nothing foretold.
//
// A fair board has no deep stall, and walkers who break ties at random cross it
// with moves to spare, using single counts on Easy and pairs too otherwise. On
// Easy, single counts also prove every step of the par route. The answer for a
// board is always the same, but a later release may judge differently.
func Fair(field game.Field, level Level) bool {
	if stalls, deep := newExplorer(field).explore(); deep || levelFor(stalls, deep) != level {
		return false
	}
	kind := field.Board().Kind()
	limit := kind.MaxMoves() - kind.MaxMoves()*spare/100
	ties := rand.New(rand.NewPCG(uint64(field.Board().Seed()), 0))
	reason := byPairs
	if level == Easy {
		reason = bySingles
	}
	for range walkers {
		if !crosses(field, reason, ties, limit) {
			return false
		}
	}
	par, ok := Par(field)
	if !ok || level == Easy && !singlesProve(field, par) {
		return false
	}
	for range exactWalkers {
		if !crosses(field, (*knowledge).settle, ties, limit) {
			return false
		}
	}
	return true
}

func singlesProve(field game.Field, route game.Route) bool {
	k, mines, at := newKnowledge(field.Board().Kind(), nil), field.Mines(), game.Start()
	for _, to := range route.Steps() {
		if k.see(at, mines.Around(at)); k.Risk[grid.At(to)] > 0 {
			return false
		}
		at = to
	}
	return true
}
