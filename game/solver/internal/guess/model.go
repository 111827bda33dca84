// Package guess chooses where to step when a guess may be needed. The best step
// is too costly to work out, so a small learned model scores each option. Only
// the choice is learned: the risks that the model reads are exact.
package guess

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"

	"minefield/game/solver/internal/grid"
)

// Best picks the frontier cell that is most likely to lead to a win. It
// reports false if none can reach the goal in the moves left.
func Best(d *grid.Distances, movesLeft int) (best grid.Spot, ok bool) {
	least := math.Inf(1)
	for _, o := range Options(d, movesLeft) {
		if cost, _ := trained().Cost(&o.Features); cost < least {
			best, least, ok = o.Spot, cost, true
		}
	}
	return best, ok
}

// Units is the size of a model's hidden layer.
const Units = 24

// A Model turns an option's features into a cost, where lower is better. It is a
// linear term plus one hidden layer of ReLU units, which captures interactions.
type Model struct {
	Direct Features
	Units  [Units]struct {
		In        Features
		Bias, Out float64
	}
}

// Cost returns an option's cost, and each hidden unit's activation, which training needs.
func (m *Model) Cost(f *Features) (cost float64, fired [Units]float64) {
	for i := range m.Units {
		unit := &m.Units[i]
		fired[i] = max(0, unit.Bias+unit.In.dot(f))
		cost += unit.Out * fired[i]
	}
	return cost + m.Direct.dot(f), fired
}

// The command in ./train makes this file.
//
//go:embed weights.json
var weights []byte

var trained = sync.OnceValue(func() *Model {
	var m Model
	if err := json.Unmarshal(weights, &m); err != nil {
		panic(err) // The file is embedded, so the tests catch a malformed one.
	}
	return &m
})
