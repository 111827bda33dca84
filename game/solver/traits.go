package solver

import "math"

// An option is a cell on the edge from which the goal may still be reached.
type option struct {
	spot   spot
	traits traits
}

// traits describe an option. Each is scaled to be about 1 on any kind of board.
// Changing one means tuning the judge again.
type traits [26]float64

func (t *traits) dot(other *traits) (sum float64) {
	for i := range t {
		sum += t[i] * other[i]
	}
	return sum
}

func (v *survey) options(movesLeft int) []option {
	k, goal := v.k, v.k.kind.Goal()
	// The way on as seen by a patient player, and by a hasty one.
	patient, hasty := k.danger(0.004, 0.55), k.danger(0.02, 1)
	leastDanger, leastSum, safeCells := math.Inf(1), math.MaxInt, 0.0
	for _, s := range v.edge {
		if v.sum(s) <= movesLeft {
			leastDanger, leastSum = min(leastDanger, patient[s]+0.55*k.risk[s]), min(leastSum, v.sum(s))
			safeCells += oneIf(k.risk[s] == 0)
		}
	}
	spare := float64(movesLeft - leastSum)
	room := spare / (spare + 16)

	options := make([]option, 0, len(v.edge))
	for _, s := range v.edge {
		if v.sum(s) > movesLeft {
			continue
		}
		c, view := s.cell(), v.outlook(s, patient, leastDanger)
		walk, onward, slack := float64(v.walks[s]-1), float64(v.onward[s]-1), float64(movesLeft-v.sum(s))
		hazard, rowsLeft, colsLeft := -math.Log1p(-k.risk[s]), float64(goal.Row-c.Row), float64(goal.Col-c.Col)
		options = append(options, option{s, traits{
			// The risk, now and later.
			5 * hazard, oneIf(hazard > 0), 10 * hazard * room, 5 * (patient[s] - leastDanger), 3 * (hasty[s] - leastDanger),
			// The moves that it spends, and those that it leaves.
			6 * walk / (spare + 16), 6 * (spare - slack) / (spare + 16), min(onward/(slack+4), 4), math.Exp(-slack / 4),
			// What its count may teach.
			view.fresh / 3, view.doubtful / 3, view.safe / 3, view.mined / 2, oneIf(view.fresh+view.doubtful == 0),
			2 * view.allClear, 2 * view.clearAhead, 2 * view.bearing,
			// Where it is.
			oneIf(c.Row == 1 || c.Col == 1), oneIf(rowsLeft == 0 || colsLeft == 0), math.Log1p(onward) - 2,
			2 * math.Abs(rowsLeft-colsLeft) / (rowsLeft + colsLeft + 2),
			// How the game stands.
			2*room - 1, min(safeCells, 6) / 3, 3 * leastDanger, float64(k.kind.Percent()-15) / 8, min(float64(leastSum)/(spare+4), 4),
		}})
	}
	return options
}

// An outlook sums up the eight cells round an option.
type outlook struct {
	fresh, doubtful float64 // unknown cells that no count touches, and that one does
	safe, mined     float64 // proved, and not visited
	allClear        float64 // roughly, the chance that no unknown cell is a mine
	clearAhead      float64 // the same for those nearer the goal
	bearing         float64 // the doubt in cells that lie on the best ways on
}

func (v *survey) outlook(s spot, danger *[spots]float64, leastDanger float64) outlook {
	o := outlook{allClear: 1, clearAhead: 1}
	for _, step := range around {
		n := s + step
		o.safe += oneIf(v.k.facts[n] == safe)
		o.mined += oneIf(v.k.facts[n] == mined)
		if v.k.facts[n] != unknown {
			continue
		}
		risk := v.k.risk[n]
		o.allClear *= 1 - risk
		if v.onward[n] < v.onward[s] {
			o.clearAhead *= 1 - risk
		}
		if v.k.counts.Around(n.cell()) == 0 {
			o.fresh++
		} else {
			o.doubtful++
			o.bearing += risk * (1 - risk) * min(1, math.Exp(8*(leastDanger-danger[n])))
		}
	}
	return o
}

// danger is the cost of the cheapest way from each cell to the goal, at a price
// for each move and for the risk of each cell that a count touches. Cells
// further off cost a flat share of their risk, since counts will warn of most.
func (k *knowledge) danger(perMove, perRisk float64) *[spots]float64 {
	var price, total [spots]float64
	for c := range k.kind.Cells() {
		s := spotOf(c)
		total[s], price[s] = math.Inf(1), perMove
		switch {
		case k.facts[s] == mined:
			price[s] = math.Inf(1)
		case k.facts[s] == visited:
			price[s] += 0.015 // it teaches nothing
		case k.facts[s] == unknown && k.counts.Around(c) == 0:
			price[s] += 0.27 * k.risk[s]
		case k.facts[s] == unknown:
			price[s] += max(0, perRisk*-math.Log1p(-k.risk[s])-0.04)
		}
	}
	var buffer [2 * spots]spot
	goal := spotOf(k.kind.Goal())
	total[goal] = 0
	for queue := append(buffer[:0], goal); len(queue) > 0; queue = queue[1:] {
		through := total[queue[0]] + price[queue[0]]
		for _, step := range sides {
			// Off the field the total stays 0, which nothing beats.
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
