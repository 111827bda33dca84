package solver

import (
	"math/rand/v2"
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// More walkers, or more moves to spare, make boards fairer and rarer.
// BenchmarkFairness and BenchmarkLevelPresets in package deal show the balance.
const (
	plainWalkers = 6  // These use only the level's rules.
	exactWalkers = 12 // These prove more, and so can be drawn into other dead ends.
	sparePercent = 5
)

// Fair reports whether a board has the level and is fit to deal at it. A par is
// not enough, since another choice as good as the par walker's may lead into a
// dead end that nothing foretold.
//
// Walkers who break ties at random cross a fair board, using only the rules of its
// level. On Easy, single counts also prove every step of the par route. On Expert,
// short suppositions get past every deep stall, and explain every hint along the par
// route. The answer for a board is always the same, but a later release may judge differently.
func Fair(field game.Field, level Level) bool {
	// The tests that turn away most boards for least work come first.
	e, most := newExplorer(field), level.mostStalls()
	if levelFor(e.explore(most)) != level || level == Expert && !e.crossesBySupposing() {
		return false
	}
	ties := rand.New(rand.NewPCG(uint64(field.ID().Seed()), 0))
	if !allCross(plainWalkers, field, level.Depths()[0], ties) {
		return false
	}
	par, ok := Par(field)
	if !ok || level == Easy && !singlesProve(field, par) {
		return false
	}
	return allCross(exactWalkers, field, Deep, ties) && (level != Expert || supposingExplains(field, par))
}

func supposingExplains(field game.Field, route game.Route) bool {
	for moves := range len(route) {
		g, _ := field.Replay(route[:moves]) // A par route is legal.
		hint, err := Advise(g.Window(), true)
		if err != nil || slices.ContainsFunc(hint.Explanation, func(d Deduction) bool {
			return d.Rule == Deep && (d.Supposition == nil || d.Supposition.isLong())
		}) {
			return false
		}
	}
	return true
}

func allCross(walkers int, field game.Field, depth Rule, ties *rand.Rand) bool {
	limit := field.ID().Kind().MaxMoves()
	for range walkers {
		if route, crossed := FlawlessWalk(field, depth, ties); !crossed || len(route) > limit-limit*sparePercent/100 {
			return false
		}
	}
	return true
}

func singlesProve(field game.Field, route game.Route) bool {
	k, mines, at := newKnowledge(field.ID().Kind(), nil), field.Mines(), game.Start()
	for _, to := range route.Steps() {
		k.see(at, mines.Around(at))
		if k.Risk[grid.At(to)] > 0 {
			return false
		}
		at = to
	}
	return true
}
