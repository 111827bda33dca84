package deal

import "minefield/game/solver"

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
