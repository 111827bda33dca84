package deal

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"minefield/game"
	"minefield/game/solver"
)

// The generators of the dailies, the deck and the journey choose their boards by these measures.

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
	ties := rand.New(rand.NewPCG(uint64(field.ID().Seed()), stream))
	for range walkers {
		for _, depth := range level.Depths() {
			if _, crossed := solver.FlawlessWalk(field, depth, ties); !crossed {
				return false
			}
		}
	}
	return true
}

// Patterns returns the pattern on which each deep step of a route turns. That is the last supposition
// of its hint: the numbers that it reads, and their places round the supposed cell, however they are
// turned or mirrored.
func Patterns(field game.Field, route game.Route) (patterns []string) {
	walked, _ := field.Replay(route)
	for moves, effort := range solver.Efforts(walked) {
		if effort != solver.DeepEffort {
			continue
		}
		g, _ := field.Replay(route[:moves])
		hint, _ := solver.Advise(g.Window(), true) // Where there is no hint, there is no pattern.
		for _, step := range slices.Backward(hint.Explanation) {
			if step.Supposition != nil {
				patterns = append(patterns, patternOf(field.Mines(), step))
				break
			}
		}
	}
	slices.Sort(patterns)
	return slices.Compact(patterns)
}

func patternOf(mines game.CellSet, step solver.Deduction) string {
	var views []string
	for _, turn := range [][4]int{{1, 0, 0, 1}, {-1, 0, 0, 1}, {1, 0, 0, -1}, {-1, 0, 0, -1}, {0, 1, 1, 0}, {0, -1, 1, 0}, {0, 1, -1, 0}, {0, -1, -1, 0}} {
		var numbers []string
		for _, c := range step.Counts {
			down, across := c.Row-step.Supposition.Cell.Row, c.Col-step.Supposition.Cell.Col
			numbers = append(numbers, fmt.Sprintf("%d at %d,%d", mines.Around(c), turn[0]*down+turn[1]*across, turn[2]*down+turn[3]*across))
		}
		slices.Sort(numbers)
		views = append(views, strings.Join(numbers, "; "))
	}
	return slices.Min(views)
}
