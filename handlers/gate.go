package handlers

import (
	"net/http"
	"runtime"
	"time"
)

// Long enough for a classroom's hints to take turns, and short enough that a
// refusal is still quick.
const gateWait = 250 * time.Millisecond

var errBusy = problem{http.StatusServiceUnavailable, "busy", "The server is busy working out other boards. Please try again in a moment."}

// A gate caps the solver requests in flight, for everyone together: a limit by
// address would punish a classroom.
type gate chan struct{}

// newGate leaves half the processors to plain moves. Four at most bounds memory.
func newGate() gate { return make(gate, min(max(runtime.GOMAXPROCS(0)/2, 1), 4)) }

func (g gate) guard(p page) page {
	return func(r *request) (answer, error) {
		select {
		case g <- struct{}{}:
			defer func() { <-g }()
			return p(r)
		case <-time.After(gateWait):
			r.w.Header().Set("Retry-After", "1")
			return answer{}, errBusy
		}
	}
}
