package handlers

import (
	"runtime"
	"time"

	"minefield/game"
	"minefield/handlers/internal/boards"
)

// A gate caps the costly work of one sort, for everyone together: a limit by
// address would punish a classroom.
type gate struct {
	places chan struct{}
	wait   time.Duration
}

// gates keep cheap work from queueing behind costly work. A class can all wait
// at the first two, whose work is short and sure to succeed.
type gates struct {
	quick       gate // dailies, lessons, stats, and the solver on small and classic boards
	presetDeals gate // the other presets
	pictures    gate
	pastes      gate
	bigBoards   gate // whatever is asked of a board that may tangle
	customDeals gate
}

// newGates leaves half the processors to plain moves. Four at most bounds memory.
func newGates() gates {
	places := min(max(runtime.GOMAXPROCS(0)/2, 1), 4)
	open := func(seconds time.Duration) gate { return gate{make(chan struct{}, places), seconds * time.Second} }
	return gates{open(10), open(10), open(5), open(5), open(5), open(2)}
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
	if boards.MayTangle(kind) {
		return g.bigBoards
	}
	return g.quick
}

// A ticket is a request's place at a gate. It is held until the reply has been
// drawn, and one place serves for all that the request does.
type ticket struct{ at chan struct{} }

// enter waits for a place, or returns [errBusy].
func (t *ticket) enter(g gate, gone <-chan struct{}) error {
	if t.at != nil {
		return nil
	}
	select {
	case g.places <- struct{}{}:
		t.at = g.places
		return nil
	case <-time.After(g.wait):
	case <-gone:
	}
	return errBusy
}

func (t *ticket) leave() {
	if t.at != nil {
		<-t.at
		t.at = nil
	}
}
