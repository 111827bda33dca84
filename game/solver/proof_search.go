package solver

import (
	"slices"

	"minefield/game/solver/internal/grid"
)

// A lead is an inference that follows, with all that a reader must go through
// to get there.
type lead struct {
	inference *inference
	finding   finding
	after     []int // the steps that it rests on, in order
	effort    int   // of those steps and itself
}

// A trail is the steps that a search has taken.
type trail struct {
	steps    []lead
	provedBy [grid.Spots]int
}

// search always takes the step with the easiest proof, as a search for a
// shortest path would, until it reaches the target. It returns the steps that
// the target rests on, or else nil and all that the inferences prove.
//
// Deep inferences are costly to try, so each gets one turn, in order, when
// nothing else follows.
func (p *prover) search(allowed []*inference) ([]*inference, *statuses) {
	var waiting, deep []*inference
	for _, in := range allowed {
		if in.rule == Deep {
			deep = append(deep, in)
		} else {
			waiting = append(waiting, in)
		}
	}
	known, t := p.start, new(trail)
	var leads []lead
	follows := func(in *inference) bool {
		f, ok := p.apply(in, &known)
		if len(f.mines)+len(f.safe) > 0 {
			leads = append(leads, p.leadFrom(t, in, f))
		}
		return ok
	}
	for waiting = slices.DeleteFunc(waiting, follows); known[p.target] == grid.Unknown; {
		switch {
		case len(leads) > 0:
			i := easiest(leads)
			next := leads[i]
			if leads = slices.Delete(leads, i, i+1); t.take(next, &known) {
				waiting = slices.DeleteFunc(waiting, follows)
			}
		case len(deep) > 0:
			follows(deep[0])
			deep = deep[1:]
		default:
			return nil, &known
		}
	}
	return t.chainTo(p.target), &known
}

func (p *prover) leadFrom(t *trail, in *inference, f finding) lead {
	l := lead{inference: in, finding: f, effort: p.effort(in)}
	for _, s := range f.given {
		step := t.provedBy[s]
		l.after = append(append(l.after, t.steps[step].after...), step)
	}
	slices.Sort(l.after)
	l.after = slices.Compact(l.after)
	for _, step := range l.after {
		l.effort += p.effort(t.steps[step].inference)
	}
	return l
}

// effort is how hard a step is to follow. It grows with the square of the counts
// to hold in mind, and their distance from the target breaks ties.
func (p *prover) effort(in *inference) int {
	const oneCount = 100
	effort := oneCount * len(in.counts) * len(in.counts)
	for _, c := range in.counts {
		effort += c.Distance(p.target.Cell())
	}
	return effort
}

func easiest(leads []lead) (best int) {
	for i := range leads {
		if leads[i].effort < leads[best].effort {
			best = i
		}
	}
	return best
}

// take makes a lead the next step, unless it has nothing left to prove.
func (t *trail) take(l lead, known *statuses) bool {
	fresh := l.finding.learn(known)
	if len(fresh) == 0 {
		return false
	}
	for _, s := range fresh {
		t.provedBy[s] = len(t.steps)
	}
	t.steps = append(t.steps, l)
	return true
}

func (t *trail) chainTo(cell grid.Spot) (chain []*inference) {
	last := t.steps[t.provedBy[cell]]
	for _, step := range last.after {
		chain = append(chain, t.steps[step].inference)
	}
	return append(chain, last.inference)
}
