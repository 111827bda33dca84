package handlers

import (
	"context"
	"runtime"
	"time"

	"minefield/game"
)

// A gate caps the solver's work of one sort, for everyone together: a limit by
// address would punish a classroom.
type gate struct {
	places chan struct{}
	wait   time.Duration
}

// gates keep cheap work from queueing behind costly work. A class can all wait
// at the first two, whose work is short and sure to succeed.
type gates struct {
	quick       gate // dailies, and deals, hints and reviews on small and classic boards
	presetDeals gate // the other presets
	customDeals gate
	bigBoards   gate // hints and reviews that may be tangled, and pasted text
	pictures    gate
}

// newGates leaves half the processors to plain moves. Four at most bounds memory.
func newGates() gates {
	places := min(max(runtime.GOMAXPROCS(0)/2, 1), 4)
	open := func(wait time.Duration) gate { return gate{make(chan struct{}, places), wait} }
	return gates{open(10 * time.Second), open(10 * time.Second), open(2 * time.Second), open(2 * time.Second), open(5 * time.Second)}
}

func (g *gates) toDeal(kind game.Kind) gate {
	for name, at := range map[string]gate{"small": g.quick, "classic": g.quick, "dense": g.presetDeals, "large": g.presetDeals} {
		if preset, _ := game.Preset(name); kind == preset {
			return at
		}
	}
	return g.customDeals
}

func (g *gates) toSolve(kind game.Kind) gate {
	if kind.MaxMoves() <= game.Classic().MaxMoves() { // too short a walk to tangle
		return g.quick
	}
	return g.bigBoards
}

// pass does some work in its turn, or returns [errBusy].
func (g gate) pass(ctx context.Context, work func() error) error {
	select {
	case g.places <- struct{}{}:
		defer func() { <-g.places }()
		return work()
	case <-time.After(g.wait):
	case <-ctx.Done():
	}
	return errBusy
}
