package solver_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"minefield/game"
	"minefield/game/solver"
)

// facts say of each proved cell whether it is a mine.
type facts map[game.Cell]bool

func (f facts) has(c game.Cell) bool {
	_, ok := f[c]
	return ok
}

func (f facts) include(others facts) bool {
	for c, mine := range others {
		if !f.has(c) || f[c] != mine {
			return false
		}
	}
	return true
}

func (f facts) set(cells []game.Cell, mine bool) facts {
	for _, c := range cells {
		f[c] = mine
	}
	return f
}

func listed(step solver.Deduction) facts {
	return facts{}.set(slices.Collect(step.Mines.All()), true).set(slices.Collect(step.Safe.All()), false)
}

// A checker reads a proof as a doubting player would. It follows the rules to
// the letter, and shares no code with the solver.
type checker struct {
	window *game.Window
	counts []game.Cell
	known  facts
}

func newChecker(w *game.Window) checker {
	ch := checker{window: w, known: facts{}}
	for c := range w.Kind().Cells() {
		_, visited := w.Count(c)
		if visited {
			ch.counts = append(ch.counts, c)
		}
		if visited || w.Kind().InClearCorner(c) || w.Kind().Percent() == 0 {
			ch.known[c] = false
		}
	}
	return ch
}

func (ch checker) with(more facts) checker {
	ch.known = maps.Clone(ch.known)
	maps.Copy(ch.known, more)
	return ch
}

func (ch checker) read(count game.Cell) (unknowns []game.Cell, need int) {
	need, _ = ch.window.Count(count)
	for i := range 9 {
		c := game.Cell{Row: count.Row - 1 + i/3, Col: count.Col - 1 + i%3}
		if mine, proved := ch.known[c]; mine {
			need--
		} else if !proved && ch.window.Kind().Contains(c) {
			unknowns = append(unknowns, c)
		}
	}
	return unknowns, need
}

// follows is all that a rule proves from some counts.
func (ch checker) follows(rule solver.Rule, counts ...game.Cell) facts {
	switch {
	case slices.ContainsFunc(counts, func(c game.Cell) bool { return !slices.Contains(ch.counts, c) }):
	case rule == solver.Single && len(counts) == 1:
		if unknowns, need := ch.read(counts[0]); need == 0 || need == len(unknowns) {
			return facts{}.set(unknowns, need > 0)
		}
	case rule == solver.Pair && len(counts) == 2:
		a, needA := ch.read(counts[0])
		b, needB := ch.read(counts[1])
		if onlyA := slices.DeleteFunc(slices.Clone(a), counts[1].Touches); len(onlyA) < len(a) && needA-needB == len(onlyA) {
			return facts{}.set(onlyA, true).set(slices.DeleteFunc(b, counts[0].Touches), false)
		}
	case rule == solver.Deep && len(counts) >= 3:
		return ch.agreed(counts)
	}
	return nil
}

// agreed is what every layout of the counts' unknowns has in common.
func (ch checker) agreed(counts []game.Cell) facts {
	found := facts{}
	for _, count := range counts {
		unknowns, _ := ch.read(count)
		for _, c := range unknowns {
			for _, mine := range []bool{false, true} {
				if !found.has(c) && !ch.with(facts{c: !mine}).fits(counts) {
					found[c] = mine
				}
			}
		}
	}
	return found
}

// fits tries layouts until one satisfies the counts, from the tightest count on.
func (ch checker) fits(counts []game.Cell) bool {
	var tightest []game.Cell
	for _, count := range counts {
		unknowns, need := ch.read(count)
		if need < 0 || need > len(unknowns) {
			return false
		}
		if len(unknowns) > 0 && (tightest == nil || len(unknowns) < len(tightest)) {
			tightest = unknowns
		}
	}
	if tightest == nil {
		return true
	}
	defer delete(ch.known, tightest[0])
	return slices.ContainsFunc([]bool{false, true}, func(mine bool) bool {
		ch.known[tightest[0]] = mine
		return ch.fits(counts)
	})
}

// exhaust applies every rule that is simpler than the one given, until nothing changes.
func (ch checker) exhaust(below solver.Rule) checker {
	ch = ch.with(nil)
	for before := 0; below != solver.Single && before < len(ch.known); {
		before = len(ch.known)
		for _, a := range ch.counts {
			maps.Copy(ch.known, ch.follows(solver.Single, a))
			if unknowns, _ := ch.read(a); below != solver.Deep || unknowns == nil {
				continue
			}
			for _, b := range ch.counts {
				if a.Distance(b) <= 4 {
					maps.Copy(ch.known, ch.follows(solver.Pair, a, b))
				}
			}
		}
	}
	return ch
}

var (
	errUnsound  = errors.New("it does not follow")
	errUnlisted = errors.New("it proves more than it lists")
	errAstray   = errors.New("the last step does not prove the cell")
	errSpare    = errors.New("it could be left out")
	errTooHard  = errors.New("simpler rules would do")
	errWide     = errors.New("it has a spare count")
)

// check finds the first fault in a proof.
func (ch checker) check(proof []solver.Deduction, cell game.Cell) error {
	if len(proof) == 0 || !listed(proof[len(proof)-1]).has(cell) {
		return errAstray
	}
	now := ch
	for i, step := range proof {
		if err := now.checkStep(step); err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
		now = now.with(listed(step))
	}
	for i, step := range proof {
		without := slices.Concat(proof[:i], proof[i+1:])
		if ch.replays(without, cell, solver.Single) || ch.standsAsListed(without, cell) {
			return fmt.Errorf("step %d: %w", i+1, errSpare)
		}
		if step.Rule != solver.Single && ch.replays(without, cell, step.Rule) {
			return fmt.Errorf("step %d: %w", i+1, errTooHard)
		}
	}
	return nil
}

func (ch checker) checkStep(step solver.Deduction) error {
	claims, follows := listed(step), ch.follows(step.Rule, step.Counts...)
	switch {
	case len(claims) != step.Mines.Len()+step.Safe.Len() || !follows.include(claims):
		return errUnsound
	case !claims.include(follows):
		return errUnlisted
	}
	for i := range step.Counts {
		if step.Rule == solver.Deep && ch.agreed(slices.Concat(step.Counts[:i], step.Counts[i+1:])).include(claims) {
			return errWide
		}
	}
	return nil
}

// replays reports whether the steps' rules prove the cell, whatever they list,
// when rules simpler than the one given may be used freely in between.
func (ch checker) replays(steps []solver.Deduction, cell game.Cell, below solver.Rule) bool {
	ch = ch.exhaust(below)
	for _, step := range steps {
		ch = ch.with(ch.follows(step.Rule, step.Counts...)).exhaust(below)
	}
	return ch.known.has(cell)
}

// standsAsListed reports whether the steps prove the cell just as they are written.
func (ch checker) standsAsListed(steps []solver.Deduction, cell game.Cell) bool {
	for _, step := range steps {
		if !ch.follows(step.Rule, step.Counts...).include(listed(step)) {
			return false
		}
		ch = ch.with(listed(step))
	}
	return ch.known.has(cell)
}
