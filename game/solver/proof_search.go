package solver

import (
	"slices"

	"minefield/game/solver/internal/grid"
)

// A derivation is an inference that follows from what is known, together with
// the earlier steps that a reader needs in order to understand it.
type derivation struct {
	inference *inference
	finding   finding
	after     []int // the indexes of the steps that it depends on, in order
	cost      int   // the total cost of those steps and this one
}

// A history holds the steps that a search has taken, and which step proved each cell.
type history struct {
	steps    []derivation
	provedBy [grid.Spots]int
}

// search works like Dijkstra's algorithm: it takes the cheapest derivation until the
// target is proved, and returns the steps that the target depends on. If it fails,
// it returns nil. The second result is everything that was proved on the way.
//
// A deep inference that is not a supposition is slow to evaluate, so each is tried
// once, in order, and only when nothing else follows.
func (p *prover) search(allowed []*inference) ([]*inference, *statuses) {
	var waiting, deep []*inference
	for _, in := range allowed {
		if in.rule == Deep && in.supposed == nil {
			deep = append(deep, in)
		} else {
			waiting = append(waiting, in)
		}
	}
	known, h := p.start, new(history)
	var ready []derivation
	follows := func(in *inference) bool {
		f, ok := p.apply(in, &known)
		if len(f.mines)+len(f.safe) > 0 {
			ready = append(ready, p.derive(h, in, f))
		}
		return ok
	}
	waiting = slices.DeleteFunc(waiting, follows)
	for known[p.target] == grid.Unknown {
		switch {
		case len(ready) > 0:
			i := cheapest(ready)
			next := ready[i]
			ready = slices.Delete(ready, i, i+1)
			if taken := h.take(next, &known); taken {
				waiting = slices.DeleteFunc(waiting, follows)
			}
		case len(deep) > 0:
			follows(deep[0])
			deep = deep[1:]
		default:
			return nil, &known
		}
	}
	return h.chainTo(p.target), &known
}

func (p *prover) derive(h *history, in *inference, f finding) derivation {
	d := derivation{inference: in, finding: f, cost: p.cost(in)}
	for _, s := range f.given {
		step := h.provedBy[s]
		d.after = append(append(d.after, h.steps[step].after...), step)
	}
	slices.Sort(d.after)
	d.after = slices.Compact(d.after)
	for _, step := range d.after {
		d.cost += p.cost(h.steps[step].inference)
	}
	return d
}

// cost measures how hard a step is for a person to follow. It grows with the square
// of the number of counts, and their distance from the target breaks ties.
func (p *prover) cost(in *inference) int {
	const oneCount = 100
	cost := oneCount * len(in.counts) * len(in.counts)
	for _, c := range in.counts {
		cost += c.Distance(p.target.Cell())
	}
	return cost
}

func cheapest(ready []derivation) (best int) {
	for i := range ready {
		if ready[i].cost < ready[best].cost {
			best = i
		}
	}
	return best
}

// take records a derivation as the next step. It reports false if it proves nothing new.
func (h *history) take(d derivation, known *statuses) bool {
	fresh := d.finding.learn(known)
	if len(fresh) == 0 {
		return false
	}
	for _, s := range fresh {
		h.provedBy[s] = len(h.steps)
	}
	h.steps = append(h.steps, d)
	return true
}

func (h *history) chainTo(cell grid.Spot) (chain []*inference) {
	last := h.steps[h.provedBy[cell]]
	for _, step := range last.after {
		chain = append(chain, h.steps[step].inference)
	}
	return append(chain, last.inference)
}
