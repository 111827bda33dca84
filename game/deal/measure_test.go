package deal_test

import (
	"testing"

	"minefield/game/deal"
	"minefield/game/solver"
)

func TestFreeShareLeavesOutStepsBack(t *testing.T) {
	const back, free = solver.BackEffort, solver.FreeEffort
	for _, c := range []struct {
		efforts []solver.Effort
		want    float64
	}{
		{nil, 0},
		{[]solver.Effort{back}, 0},
		{[]solver.Effort{free, back, free}, 1},
		{[]solver.Effort{free, solver.SingleEffort, back, solver.PairEffort, solver.DeepEffort, solver.Unproved}, 0.2},
	} {
		got := deal.FreeShare(c.efforts)
		if got != c.want {
			t.Errorf("%q has a free share of %v, want %v", c.efforts, got, c.want)
		}
	}
}
