package guess

import (
	"math"

	"minefield/game/solver/internal/grid"
)

// An Option is a frontier cell (unvisited, beside a visited one) from which the goal may still be reached.
type Option struct {
	Spot     grid.Spot
	Features Features
}

// Features describe an option. Each is scaled to be about 1 on any kind of
// board. Changing one means training the model again.
type Features [26]float64

func (f *Features) dot(other *Features) (sum float64) {
	for i := range f {
		sum += f[i] * other[i]
	}
	return sum
}

// Options describes each frontier cell through which the goal can be reached in the moves left.
func Options(d *grid.Distances, movesLeft int) []Option {
	m, goal := d.Map, d.Map.Kind.Goal()
	// The cost of reaching the goal is estimated twice: with cheap moves (patient) and dear ones (hasty).
	patient, hasty := dangers(m, 0.004, 0.55), dangers(m, 0.02, 1)
	leastDanger, leastMoves, safeCells := math.Inf(1), math.MaxInt, 0.0
	for _, s := range d.Edge {
		if d.Via(s) <= movesLeft {
			leastDanger, leastMoves = min(leastDanger, patient[s]+0.55*m.Risk[s]), min(leastMoves, d.Via(s))
			safeCells += oneIf(m.Risk[s] == 0)
		}
	}
	spare := float64(movesLeft - leastMoves)
	room := spare / (spare + 16)

	options := make([]Option, 0, len(d.Edge))
	for _, s := range d.Edge {
		if d.Via(s) > movesLeft {
			continue
		}
		c, view := s.Cell(), outlookOf(d, s, patient, leastDanger)
		walk, onward, slack := float64(d.Walk(s)), float64(d.Onward(s)), float64(movesLeft-d.Via(s))
		hazard, rowsLeft, colsLeft := -math.Log1p(-m.Risk[s]), float64(goal.Row-c.Row), float64(goal.Col-c.Col)
		options = append(options, Option{s, Features{
			// These measure the risk of the cell and of the path beyond it.
			5 * hazard, oneIf(hazard > 0), 10 * hazard * room, 5 * (patient[s] - leastDanger), 3 * (hasty[s] - leastDanger),
			// These measure the moves that it uses and leaves.
			6 * walk / (spare + 16), 6 * (spare - slack) / (spare + 16), min(onward/(slack+4), 4), math.Exp(-slack / 4),
			// These measure what its count may reveal.
			view.fresh / 3, view.doubtful / 3, view.safe / 3, view.mined / 2, oneIf(view.fresh+view.doubtful == 0),
			2 * view.allClear, 2 * view.clearAhead, 2 * view.bearing,
			// These describe its position.
			oneIf(c.Row == 1 || c.Col == 1), oneIf(rowsLeft == 0 || colsLeft == 0), math.Log1p(onward) - 2,
			2 * math.Abs(rowsLeft-colsLeft) / (rowsLeft + colsLeft + 2),
			// These describe the game, and are the same for every option.
			2*room - 1, min(safeCells, 6) / 3, 3 * leastDanger, float64(m.Kind.Percent()-15) / 8, min(float64(leastMoves)/(spare+4), 4),
		}})
	}
	return options
}

// An outlook sums up the eight cells round an option.
type outlook struct {
	fresh, doubtful float64 // unknown cells that touch no count (fresh) or some count (doubtful)
	safe, mined     float64 // cells that are proved but not visited
	allClear        float64 // roughly, the chance that no unknown cell is a mine
	clearAhead      float64 // the same for those nearer the goal
	bearing         float64 // the uncertainty of the cells on the best paths to the goal
}

func outlookOf(d *grid.Distances, s grid.Spot, danger *[grid.Spots]float64, leastDanger float64) outlook {
	m, o := d.Map, outlook{allClear: 1, clearAhead: 1}
	for _, step := range grid.Around {
		n := s + step
		o.safe += oneIf(m.Status[n] == grid.Safe)
		o.mined += oneIf(m.Status[n] == grid.Mined)
		if m.Status[n] != grid.Unknown {
			continue
		}
		risk := m.Risk[n]
		o.allClear *= 1 - risk
		if d.Onward(n) < d.Onward(s) {
			o.clearAhead *= 1 - risk
		}
		if m.Counts.Around(n.Cell()) == 0 {
			o.fresh++
		} else {
			o.doubtful++
			o.bearing += risk * (1 - risk) * min(1, math.Exp(8*(leastDanger-danger[n])))
		}
	}
	return o
}

// dangers returns the cost of the cheapest path from each cell to the goal. Each move
// costs perMove, and perRisk weighs the risk of a cell that touches a count. Other
// unknown cells cost a fixed share of their risk, as later counts will reveal most mines.
func dangers(m *grid.Map, perMove, perRisk float64) *[grid.Spots]float64 {
	var price, total [grid.Spots]float64
	for c := range m.Kind.Cells() {
		s := grid.At(c)
		total[s], price[s] = math.Inf(1), perMove
		switch {
		case m.Status[s] == grid.Mined:
			price[s] = math.Inf(1)
		case m.Status[s] == grid.Visited:
			price[s] += 0.015 // Revisiting a cell reveals nothing.
		case m.Status[s] == grid.Unknown && m.Counts.Around(c) == 0:
			price[s] += 0.27 * m.Risk[s]
		case m.Status[s] == grid.Unknown:
			price[s] += max(0, perRisk*-math.Log1p(-m.Risk[s])-0.04)
		}
	}
	var buffer [2 * grid.Spots]grid.Spot
	goal := grid.At(m.Kind.Goal())
	total[goal] = 0
	for queue := append(buffer[:0], goal); len(queue) > 0; queue = queue[1:] {
		through := total[queue[0]] + price[queue[0]]
		for _, step := range grid.Sides {
			// Spots off the field keep a total of 0, so they never pass this test.
			if s := queue[0] + step; through < total[s] {
				total[s], queue = through, append(queue, s)
			}
		}
	}
	return &total
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
