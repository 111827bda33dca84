package solver

import (
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// An Effort says how much reasoning a step took.
type Effort string

// The efforts, the least first.
const (
	Unproved     Effort = ""       // The cell was not proved safe, or has no odds.
	BackEffort   Effort = "back"   // It had been visited before.
	FreeEffort   Effort = "free"   // It is in a clear corner, or touches a visited 0.
	SingleEffort Effort = "single" // It followed from one count at a time.
	PairEffort   Effort = "pair"   // It took two counts together.
	DeepEffort   Effort = "deep"   // It took the exact odds.
)

var efforts = []Effort{Unproved, BackEffort, FreeEffort, SingleEffort, PairEffort, DeepEffort}

// AtLeast reports whether e is as great as other.
func (e Effort) AtLeast(other Effort) bool {
	return slices.Index(efforts, e) >= slices.Index(efforts, other)
}

// Efforts returns the effort of each move of a game. A harder rule is applied only
// when a step needs it, and all that it proved is then kept, as a player would keep it.
func Efforts(g game.Game) []Effort {
	kind, mines := g.Field().ID().Kind(), g.Field().Mines()
	sw := newSweeper(kind)
	defer sw.done()
	k := newKnowledge(kind, sw)
	all := make([]Effort, 0, len(g.Route()))
	var zeros game.CellSet
	at := game.Start()
	for _, to := range g.Route().Steps() {
		k.see(at, mines.Around(at))
		if mines.Around(at) == 0 {
			zeros.Add(at)
		}
		switch {
		case k.Counts.Has(to):
			all = append(all, BackEffort)
		case kind.InClearCorner(to) || zeros.Around(to) > 0:
			all = append(all, FreeEffort)
		default:
			all = append(all, k.effortToProve(grid.At(to)))
		}
		at = to
	}
	return all
}

func (k *knowledge) effortToProve(s grid.Spot) Effort {
	if k.Status[s] == grid.Safe {
		return SingleEffort
	}
	trial := *k // If the step turns out to be a guess, nothing is kept.
	effort := PairEffort
	trial.pairUp()
	if trial.Status[s] != grid.Safe {
		effort = DeepEffort
		if !trial.settle() || trial.Status[s] != grid.Safe {
			return Unproved
		}
	}
	*k = trial
	return effort
}
