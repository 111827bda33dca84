package solver

import (
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// A Rule is a way to reason from counts. A count's unknowns are the cells around
// it that are not yet proved, and its need is the mines among them.
type Rule string

// The rules, simplest first.
const (
	// Single reads one count. If it needs no mines its unknowns are safe, and if
	// it needs them all they are mines.
	Single Rule = "single"
	// Pair reads two counts, A and B, that share an unknown. If A needs n more
	// mines than B and has exactly n unknowns that B lacks, those n are mines, and
	// the unknowns that only B has are safe.
	Pair Rule = "pair"
	// Deep reads three counts or more, and proves the cells on which all their possible mine layouts agree.
	Deep Rule = "deep"
)

// A Deduction is one step of a proof. It assumes only the visited cells, the known
// mines, the clear corners and the cells that earlier steps have proved.
type Deduction struct {
	Rule        Rule
	Counts      []game.Cell  // for Pair, A and then B
	Mines, Safe game.CellSet // all the unknowns that it proves
	// Supposition is how a Deep step from [Explain] proves its one cell, if it has one.
	Supposition *Supposition
}

// Prove proves that an unvisited cell is safe, or that it is a mine. The last
// step proves the cell, no step could be left out, and none uses a harder rule
// than it must.
//
// The proof is empty if the cell needs none (it is visited, known or in a clear corner, or the
// board has 0% mines), if it cannot be proved, or if the work limit is exceeded. The
// window must not come from a game that was lost on a mine.
func Prove(w *game.Window, cell game.Cell) []Deduction {
	sw := newSweeper(w.Kind())
	defer sw.done()
	return proveWithin(w, cell, sw)
}

func proveWithin(w *game.Window, cell game.Cell, sw *sweeper) []Deduction {
	if !w.Kind().Contains(cell) {
		return nil
	}
	return newProver(w, cell, sw).prove()
}

// statuses holds what is known about each cell at some point in a proof.
type statuses = [grid.Spots]grid.Status

// A prover looks for the proof of one cell.
type prover struct {
	window   *game.Window
	target   grid.Spot
	start    statuses // before the first step
	sweeper  *sweeper
	supposes bool
}

func newProver(w *game.Window, cell game.Cell, sw *sweeper) *prover {
	return &prover{window: w, target: grid.At(cell), start: read(w, game.CellSet{}, sw).Status, sweeper: sw}
}

func (p *prover) prove() []Deduction {
	if p.start[p.target] != grid.Unknown {
		return nil
	}
	proof := p.trim(p.outline())
	if p.sweeper.budget <= 0 && !p.sweeper.unbounded { // With the budget spent, trim may have kept a redundant step.
		return nil
	}
	return proof
}

// outline finds inferences that lead to the target, with no rule harder than
// it must be.
func (p *prover) outline() []*inference {
	singles := p.singleInferences()
	chain, _ := p.search(singles)
	if chain != nil {
		return chain
	}
	simple := slices.Concat(singles, pairInferences(singles))
	allowed := simple
	for {
		chain, known := p.search(allowed)
		if chain != nil {
			return p.simplify(p.simplify(chain, Deep, simple), Pair, singles)
		}
		if next := p.supposedInferences(known); len(next) > 0 {
			allowed = append(allowed, next...)
			continue
		}
		deep, ok := p.deepInference(known)
		if !ok {
			return nil
		}
		allowed = append(allowed, deep)
	}
}

// simplify replaces each use of a rule with simpler inferences where it can, even
// if that makes the chain longer.
func (p *prover) simplify(chain []*inference, rule Rule, simpler []*inference) []*inference {
	for _, hard := range slices.Backward(chain) {
		if hard.rule != rule || !slices.Contains(chain, hard) {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(chain), func(in *inference) bool { return in == hard || slices.Contains(simpler, in) })
		if without, _ := p.search(slices.Concat(simpler, others)); without != nil {
			chain = without
		}
	}
	return chain
}

// trim turns a chain into a proof with no redundant steps. One pass is enough,
// because removing a step never makes another one redundant.
func (p *prover) trim(chain []*inference) []Deduction {
	proof := p.replay(chain)
	for i := range slices.Backward(chain) {
		without := slices.Concat(chain[:i], chain[i+1:])
		if shorter := p.replay(without); shorter != nil {
			chain, proof = without, shorter
		}
	}
	return proof
}

// replay takes the steps of a chain in turn. It returns nil if they do not
// prove the target.
func (p *prover) replay(chain []*inference) []Deduction {
	known, proof := p.start, make([]Deduction, len(chain))
	for i, in := range chain {
		f, _ := p.apply(in, &known)
		f.learn(&known)
		proof[i] = Deduction{Rule: in.rule, Counts: in.counts, Mines: cellsAt(f.mines), Safe: cellsAt(f.safe), Supposition: f.supposition}
		if f.supposition != nil {
			proof[i].Counts = f.supposition.counts()
		}
	}
	if known[p.target] == grid.Unknown {
		return nil
	}
	return proof
}

func cellsAt(spots []grid.Spot) (set game.CellSet) {
	for _, s := range spots {
		set.Add(s.Cell())
	}
	return set
}
