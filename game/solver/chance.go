package solver

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"
)

// Where a guess may be needed, the best step is too costly to work out, so it
// is judged. Only the choice is: the risk that a hint quotes is always exact.

// bestChance picks the cell on the edge that is most likely to lead to a win.
// It reports false if none can reach the goal in the moves left.
func (v *survey) bestChance(movesLeft int) (best spot, ok bool) {
	if best, ok = v.sureWay(movesLeft); ok {
		return best, true
	}
	least := math.Inf(1)
	for _, o := range v.options(movesLeft) {
		if cost, _ := tuned().cost(&o.traits); cost < least {
			best, least, ok = o.spot, cost, true
		}
	}
	return best, ok
}

// sureWay finds the start of the shortest win over proved-safe cells, if any.
func (v *survey) sureWay(movesLeft int) (best spot, ok bool) {
	var onward [spots]int16
	v.k.measureToGoal(&onward, math.SmallestNonzeroFloat64)
	for _, s := range v.edge {
		if moves := int(v.walks[s] + onward[s] - 2); onward[s] > 0 && moves <= movesLeft {
			best, movesLeft, ok = s, moves-1, true
		}
	}
	return best, ok
}

const judgeUnits = 24

// A judge weighs an option's traits into a cost: a straight weighted sum, plus
// one small layer of units for traits that matter only together.
type judge struct {
	Direct traits
	Units  [judgeUnits]struct {
		In        traits
		Bias, Out float64
	}
}

// cost also returns how strongly each unit fired, which tuning needs.
func (j *judge) cost(t *traits) (cost float64, fired [judgeUnits]float64) {
	for i := range j.Units {
		unit := &j.Units[i]
		fired[i] = max(0, unit.Bias+unit.In.dot(t))
		cost += unit.Out * fired[i]
	}
	return cost + j.Direct.dot(t), fired
}

// tune_test.go makes this file, by playing boards with seeds from 20,000 up.
//
//go:embed judge.json
var judgeJSON []byte

var tuned = sync.OnceValue(func() *judge {
	var j judge
	if err := json.Unmarshal(judgeJSON, &j); err != nil {
		panic(err) // it is compiled in, so any test would have met this
	}
	return &j
})
