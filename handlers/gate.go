package handlers

import (
	"runtime"
	"time"
)

// Long enough for a classroom's hints to take turns, and short enough that a
// refusal is still quick.
const gateWait = 250 * time.Millisecond

// A gate caps the solver requests in flight, for everyone together: a limit by
// address would punish a classroom.
type gate chan struct{}

// newGate leaves half the processors to plain moves. Four at most bounds memory.
func newGate() gate { return make(gate, min(max(runtime.GOMAXPROCS(0)/2, 1), 4)) }

func (g gate) enter() bool {
	select {
	case g <- struct{}{}:
		return true
	case <-time.After(gateWait):
		return false
	}
}

func (g gate) leave() { <-g }
