package deal

import (
	"math/rand/v2"

	"minefield/game"
	"minefield/game/solver"
)

// The generators of the dailies and of the journey choose their boards by these measures.

// FreeShare is the share of a route's steps onto new cells that took no thought,
// from 0 to 1. It is 0 for a route with no such steps.
func FreeShare(efforts []solver.Effort) float64 {
	free, forward := 0, 0
	for _, effort := range efforts {
		if effort == solver.FreeEffort {
			free++
		}
		if effort != solver.BackEffort {
			forward++
		}
	}
	return float64(free) / float64(max(forward, 1))
}

// AllCross reports whether a number of flawless walkers cross, at every depth that the
// level allows. The board and the stream seed their ties, so the answer is repeatable.
func AllCross(field game.Field, level solver.Level, walkers int, stream uint64) bool {
	ties := rand.New(rand.NewPCG(uint64(field.Board().Seed()), stream))
	for range walkers {
		for _, depth := range level.Depths() {
			if _, crossed := solver.FlawlessWalk(field, depth, ties); !crossed {
				return false
			}
		}
	}
	return true
}
