package solver

import (
	"slices"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// deepInference finds the next step when Single and Pair are stuck. It takes counts
// that prove the target, and shrinks them to a minimal set that still proves some cell,
// so that simple steps can do the rest. It reports false if the target cannot be proved.
func (p *prover) deepInference(known *statuses) (*inference, bool) {
	provesTarget := func(counts []game.Cell) bool {
		f, _ := p.applyDeep(counts, known)
		return slices.Contains(f.safe, p.target) || slices.Contains(f.mines, p.target)
	}
	provesAnything := func(counts []game.Cell) bool {
		f, _ := p.applyDeep(counts, known)
		return len(f.safe)+len(f.mines) > 0
	}
	counts := p.tiedCounts(known)
	// Growing n by half each time needs few sweeps, and none is much larger than necessary.
	for n := 3; ; n += n / 2 {
		if nearest := counts[:min(n, len(counts))]; provesTarget(nearest) {
			return &inference{rule: Deep, counts: fewest(fewest(nearest, provesTarget), provesAnything)}, true
		}
		if n >= len(counts) {
			return nil, false
		}
	}
}

// fewest drops each count that is not needed, from the last to the first.
func fewest(counts []game.Cell, enough func([]game.Cell) bool) []game.Cell {
	for i := range slices.Backward(counts) {
		if without := slices.Concat(counts[:i], counts[i+1:]); enough(without) {
			counts = without
		}
	}
	return counts
}

// applyDeep finds all that some counts prove together. It reports false if
// that would exceed the work limit.
func (p *prover) applyDeep(counts []game.Cell, known *statuses) (f finding, ok bool) {
	k := newKnowledge(p.window.Kind(), p.sweeper)
	k.Status = *known
	for _, c := range counts {
		count, _ := p.window.Count(c)
		k.see(c, count)
	}
	if !k.settle() {
		return f, false
	}
	for _, c := range counts {
		for _, s := range around(c, &p.start, grid.Unknown) {
			switch {
			case known[s] != grid.Unknown:
				f.given = append(f.given, s)
			case k.Status[s] == grid.Mined:
				f.mines = append(f.mines, s)
			case k.Status[s] == grid.Safe:
				f.safe = append(f.safe, s)
			}
		}
	}
	return f, true
}
