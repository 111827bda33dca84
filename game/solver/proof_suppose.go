package solver

import (
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// Explain returns a proof of a cell for a person to read. Where the proof from [Prove]
// has a deep step, it proves the cell again by supposing wherever that can be done.
func Explain(w *game.Window, cell game.Cell) []Deduction { return explain(w, cell, Prove(w, cell)) }

func explain(w *game.Window, cell game.Cell, proof []Deduction) []Deduction {
	if !slices.ContainsFunc(proof, func(d Deduction) bool { return d.Rule == Deep }) {
		return proof
	}
	sw := newSweeper(w.Kind())
	defer sw.done()
	p := newProver(w, cell, sw)
	p.supposes = true
	if explained := p.prove(); explained != nil {
		return explained
	}
	return proof
}

func (p *prover) supposer(counts []game.Cell) supposer {
	return supposer{number: func(c game.Cell) int {
		count, _ := p.window.Count(c)
		return count
	}}.only(counts)
}

// supposedInferences finds the next steps when Single and Pair are stuck. It offers
// long suppositions only if there is no short one.
func (p *prover) supposedInferences(known *statuses) (next []*inference) {
	if !p.supposes {
		return nil
	}
	found := p.supposer(p.tiedCounts(known)).findAll(known)
	if short := slices.DeleteFunc(slices.Clone(found), (*Supposition).isLong); len(short) > 0 {
		found = short
	}
	for _, s := range found {
		next = append(next, &inference{rule: Deep, counts: s.counts(), supposed: s})
	}
	return next
}

// applySupposed follows an inference's supposition again, since its links depend on what is known.
func (p *prover) applySupposed(in *inference, known *statuses) (f finding, ok bool) {
	spot := grid.At(in.supposed.Cell)
	if known[spot] != grid.Unknown {
		return f, true
	}
	f.supposition = p.supposer(in.counts).follow(*known, in.supposed.Cell, in.supposed.Mine)
	if f.supposition == nil {
		return f, false
	}
	if in.supposed.Mine {
		f.safe = []grid.Spot{spot}
	} else {
		f.mines = []grid.Spot{spot}
	}
	for _, c := range in.counts {
		f.given = append(f.given, slices.DeleteFunc(around(c, &p.start, grid.Unknown), func(s grid.Spot) bool { return known[s] == grid.Unknown })...)
	}
	return f, true
}
