package solver_test

import (
	"errors"
	"fmt"
	"reflect"
	"testing"

	"minefield/game"
	"minefield/game/solver"
)

// A census counts the sorts of proof that a test has met.
type census map[string]int

func (met census) add(proof []solver.Deduction, cell game.Cell) {
	uses := map[solver.Rule]int{}
	for _, step := range proof {
		uses[step.Rule]++
	}
	for rule, n := range uses {
		met[fmt.Sprintf("%s, mine %t", rule, proof[len(proof)-1].Mines.Has(cell))]++
		if n > 1 {
			met["more than one "+string(rule)]++
		}
	}
	if len(proof) >= 8 {
		met["long"]++
	}
}

func (met census) want(t *testing.T, least int, sorts ...string) {
	t.Helper()
	t.Log(met)
	for _, sort := range sorts {
		if met[sort] < least {
			t.Errorf("met %q only %d times", sort, met[sort])
		}
	}
}

func TestEveryCellThatCanBeProvedHasAFaultlessProof(t *testing.T) {
	met := census{}
	for seed := range 360 {
		board := fmt.Sprint(seed, []string{"-7x7-25-40", "-8x9-30-60", "-10x10-22-40"}[seed%3])
		g := solver.Wander(solver.Play(t, board, "").Field(), uint64(seed), 8+seed%31, 5)
		w := g.Window()
		ch := newChecker(w)
		provable := ch.exhaust(solver.Pair)
		provable = provable.with(provable.agreed(ch.counts))
		for cell := range w.Kind().Cells() {
			proof := solver.Prove(w, cell)
			if ch.known.has(cell) || !provable.known.has(cell) {
				if len(proof) > 0 {
					t.Fatalf("board %s after %s: %v needs no proof or has none, but got %v", board, g.Route(), cell, proof)
				}
				continue
			}
			if err := ch.check(proof, cell); err != nil {
				t.Fatalf("board %s after %s, %v: %v", board, g.Route(), cell, err)
			}
			met.add(proof, cell)
		}
	}
	met.want(t, 10, "single, mine true", "single, mine false", "pair, mine true", "pair, mine false", "deep, mine true", "deep, mine false",
		"more than one pair", "long")
}

func TestAHintProvesASafeTargetEvenInATangle(t *testing.T) {
	met := census{}
	for _, g := range solver.RealTangles(t) {
		for moves, w := range solver.LiveWindows(g) {
			hint, err := solver.Advise(w, true)
			if err != nil {
				continue
			}
			ch := newChecker(w)
			if hint.Risk > 0 || ch.known.has(hint.Target) {
				met["empty"]++
				if len(hint.Proof) > 0 {
					t.Errorf("board %v, move %d: %v has no proof, but got %v", g.Field().ID(), moves, hint.Target, hint.Proof)
				}
				continue
			}
			if err := ch.check(hint.Proof, hint.Target); err != nil {
				t.Fatalf("board %v, move %d: %v", g.Field().ID(), moves, err)
			}
			if !reflect.DeepEqual(hint.Proof, solver.Prove(w, hint.Target)) {
				t.Errorf("board %v, move %d: asking again gave another proof", g.Field().ID(), moves)
			}
			met.add(hint.Proof, hint.Target)
		}
	}
	met.want(t, 1, "empty", "single, mine false", "pair, mine false", "deep, mine false")
}

func TestNothingIsProvedOffTheFieldOrWithNoMines(t *testing.T) {
	for board, cells := range map[string][]game.Cell{
		"50017":      {{}, at(-1, 3), at(1, 25), at(99, 99)},
		"7-5x5-0-20": {at(1, 3), at(5, 1)},
	} {
		for _, cell := range cells {
			if proof := solver.Prove(solver.Play(t, board, "RD").Window(), cell); len(proof) > 0 {
				t.Errorf("board %s, %v: %v", board, cell, proof)
			}
		}
	}
}

func at(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }

// Random walks seldom need two deep steps.
func TestProofsWithSeveralDeepStepsAreFaultless(t *testing.T) {
	met := census{}
	for _, tc := range []struct {
		board string
		route game.Route
		cell  game.Cell
	}{
		{"81-8x9-30-60", "RRRRRRLRLLDDDDDDLLLLU", at(6, 6)},
		{"534-8x9-30-60", "DURRDDRRRDDDDDRRUUUUUUDU", at(3, 9)},
		{"4374-8x9-30-60", "DUDRRRDDLLDDRDDLLUDUDRRURRRRRDLRURUUULL", at(5, 5)},
		{"5658-8x9-30-60", "DURRRLRLDDRDRRURRRUDLDD", at(5, 9)},
	} {
		w := solver.Play(t, tc.board, tc.route).Window()
		proof := solver.Prove(w, tc.cell)
		if err := newChecker(w).check(proof, tc.cell); err != nil {
			t.Fatalf("board %s: %v", tc.board, err)
		}
		met.add(proof, tc.cell)
	}
	met.want(t, 3, "more than one deep")
}

func TestPastTheBoundAProofIsFaultlessOrEmpty(t *testing.T) {
	w, cell := solver.Play(t, "5658-8x9-30-60", "DURRRLRLDDRDRRURRRUDLDD").Window(), at(5, 9)
	met := census{}
	for states := 0; states < 5000; states += 125 {
		proof := solver.ProveWithBudget(w, cell, states)
		if len(proof) == 0 {
			met["empty"]++
		} else if err := newChecker(w).check(proof, cell); err != nil {
			t.Fatalf("with %d states: %v", states, err)
		}
		met.add(proof, cell)
	}
	met.want(t, 10, "empty", "more than one deep")
}

// write makes a true step of each list of counts, by the rule for that many.
func (ch checker) write(steps ...[]game.Cell) (proof []solver.Deduction) {
	for _, counts := range steps {
		step := solver.Deduction{Rule: []solver.Rule{solver.Single, solver.Pair, solver.Deep}[min(len(counts), 3)-1], Counts: counts}
		for c, mine := range ch.follows(step.Rule, counts...) {
			if mine {
				step.Mines.Add(c)
			} else {
				step.Safe.Add(c)
			}
		}
		proof, ch = append(proof, step), ch.with(listed(step))
	}
	return proof
}

func TestTheCheckerCatchesPlantedFaults(t *testing.T) {
	ch, cell := newChecker(solver.Play(t, "50017", "RDRDLL").Window()), at(4, 1)
	zero, two, one := []game.Cell{at(1, 2)}, []game.Cell{at(3, 3), at(2, 3)}, []game.Cell{at(3, 1)}
	altered := func(alter func(*solver.Deduction)) []solver.Deduction {
		proof := ch.write(two, one)
		alter(&proof[0])
		return proof
	}
	for name, tc := range map[string]struct {
		proof []solver.Deduction
		want  error
	}{
		"none":             {ch.write(two, one), nil},
		"no first step":    {ch.write(two, one)[1:], errUnsound},
		"no last step":     {ch.write(two), errAstray},
		"B before A":       {altered(func(d *solver.Deduction) { d.Counts = []game.Cell{two[1], two[0]} }), errUnsound},
		"the wrong rule":   {altered(func(d *solver.Deduction) { d.Rule = solver.Deep }), errUnsound},
		"a false mine":     {altered(func(d *solver.Deduction) { d.Mines.Add(at(3, 4)) }), errUnsound},
		"a cell left out":  {altered(func(d *solver.Deduction) { d.Safe.Remove(at(1, 4)) }), errUnlisted},
		"a spare step":     {ch.write(zero, two, one), errSpare},
		"deep, for a pair": {ch.write([]game.Cell{two[0], two[1], one[0]}), errTooHard},
		"a spare count":    {ch.write([]game.Cell{two[0], two[1], one[0], game.Start()}), errWide},
	} {
		if err := ch.check(tc.proof, cell); !errors.Is(err, tc.want) {
			t.Errorf("%s: %v, want %v", name, err, tc.want)
		}
	}
}
