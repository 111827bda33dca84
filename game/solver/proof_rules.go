package solver

import (
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// An inference is a rule applied to particular counts. It is a step that a proof might take.
//
// Single and Pair share one form: "these cells are mines and those are safe, with exactly
// n exceptions". Once n exceptions have been proved, the other cells follow.
type inference struct {
	rule        Rule
	counts      []game.Cell
	mines, safe []grid.Spot
	exceptions  int
	supposed    *Supposition // It is set for a Deep inference that works by supposing.
}

// A finding is what an inference proves at some point of a proof.
type finding struct {
	given       []grid.Spot // the already proved cells that it depends on
	mines, safe []grid.Spot
	supposition *Supposition
}

// tiedCounts lists the counts linked to the target through unknown cells, nearest first.
func (p *prover) tiedCounts(known *statuses) (counts []game.Cell) {
	for cells := []grid.Spot{p.target}; len(cells) > 0; cells = cells[1:] {
		for _, s := range around(cells[0].Cell(), known, grid.Visited) {
			if c := s.Cell(); !slices.Contains(counts, c) {
				counts, cells = append(counts, c), append(cells, around(c, known, grid.Unknown)...)
			}
		}
	}
	return counts
}

// singleInferences returns two inferences for each count linked to the target: one
// that its unknowns are mines, and one that they are safe.
func (p *prover) singleInferences() (singles []*inference) {
	for _, c := range p.tiedCounts(&p.start) {
		cells := around(c, &p.start, grid.Unknown)
		count, _ := p.window.Count(c)
		count -= len(around(c, &p.start, grid.Mined))
		singles = append(singles,
			&inference{rule: Single, counts: []game.Cell{c}, mines: cells, exceptions: len(cells) - count},
			&inference{rule: Single, counts: []game.Cell{c}, safe: cells, exceptions: count})
	}
	return singles
}

// pairInferences combines the "mines" inference of each count with the "safe" inference
// of every count that shares an unknown with it. A shared cell is an exception to
// exactly one of the two, so the shared cells cancel out.
func pairInferences(singles []*inference) (found []*inference) {
	for _, a := range singles {
		for _, b := range singles {
			if a.mines == nil || b.safe == nil || a.counts[0] == b.counts[0] || !slices.ContainsFunc(a.mines, b.touches) {
				continue
			}
			in := &inference{
				rule:   Pair,
				counts: slices.Concat(a.counts, b.counts),
				mines:  slices.DeleteFunc(slices.Clone(a.mines), b.touches),
				safe:   slices.DeleteFunc(slices.Clone(b.safe), a.touches),
			}
			in.exceptions = a.exceptions + b.exceptions - (len(a.mines) - len(in.mines))
			found = append(found, in)
		}
	}
	return found
}

func (in *inference) touches(s grid.Spot) bool {
	return slices.ContainsFunc(in.counts, s.Cell().Touches)
}

// apply reports false if the inference does not follow from what is known.
func (p *prover) apply(in *inference, known *statuses) (finding, bool) {
	if in.supposed != nil {
		return p.applySupposed(in, known)
	}
	if in.rule == Deep {
		return p.applyDeep(in.counts, known)
	}
	var room [16]grid.Spot // Most inferences do not follow, and this buffer spares them an allocation.
	given := appendWith(appendWith(room[:0], in.mines, known, grid.Safe), in.safe, known, grid.Mined)
	if len(given) != in.exceptions {
		return finding{}, false
	}
	return finding{
		given: append([]grid.Spot(nil), given...),
		mines: appendWith(nil, in.mines, known, grid.Unknown),
		safe:  appendWith(nil, in.safe, known, grid.Unknown),
	}, true
}

// learn records a finding, and returns the cells that were unknown until now.
func (f *finding) learn(known *statuses) []grid.Spot {
	fresh := appendWith(appendWith(nil, f.mines, known, grid.Unknown), f.safe, known, grid.Unknown)
	for _, s := range f.mines {
		known[s] = grid.Mined
	}
	for _, s := range f.safe {
		known[s] = grid.Safe
	}
	return fresh
}

// around lists the cells around c that have the given status.
func around(c game.Cell, known *statuses, status grid.Status) []grid.Spot {
	cells := grid.Around
	for i := range cells {
		cells[i] += grid.At(c)
	}
	return appendWith(nil, cells[:], known, status)
}

// appendWith appends the cells that have the given status.
func appendWith(to, cells []grid.Spot, known *statuses, status grid.Status) []grid.Spot {
	for _, s := range cells {
		if known[s] == status {
			to = append(to, s)
		}
	}
	return to
}
