package solver_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"minefield/game"
	"minefield/game/solver"
)

func fieldNamed(t testing.TB, id string) game.Field {
	t.Helper()
	board, err := game.ParseBoardID(id)
	if err != nil {
		t.Fatal(err)
	}
	return board.Field()
}

func TestABoardWithADeepStallIsExpert(t *testing.T) {
	for id, want := range map[string]solver.Level{
		"7": solver.Hard, "880417": solver.Hard, "31": solver.Easy, "598": "",
		"5043348": solver.Expert, "5065004": solver.Expert, "7003565": solver.Expert, "7008998": solver.Expert, "7164824": solver.Expert,
		"7219791-10x10-22-40": solver.Expert, "7146686-16x16-15-72": solver.Expert,
	} {
		if _, level := solver.ParAndLevel(fieldNamed(t, id)); level != want {
			t.Errorf("board %s is %q, want %q", id, level, want)
		}
	}
}

// checkSupposition follows each link, and then wants a count that cannot have its mines.
func (ch checker) checkSupposition(step solver.Deduction) error {
	s := step.Supposition
	if claims := listed(step); len(claims) != 1 || !claims.include(facts{s.Cell: !s.Mine}) || ch.known.has(s.Cell) {
		return errors.New("it does not prove the opposite of an unknown cell")
	}
	ch = ch.with(facts{s.Cell: s.Mine})
	for i, link := range s.Links {
		if link.Rule != solver.Single || len(listed(link)) == 0 || ch.checkStep(link) != nil {
			return fmt.Errorf("link %d does not follow", i+1)
		}
		ch = ch.with(listed(link))
	}
	if unknowns, need := ch.read(s.Broken); !slices.Contains(ch.counts, s.Broken) || need >= 0 && need <= len(unknowns) {
		return errors.New("no count is broken")
	}
	return nil
}

func (ch checker) checkExplanation(steps []solver.Deduction, cell game.Cell) error {
	for i, step := range steps {
		check := ch.checkStep
		if step.Supposition != nil {
			check = ch.checkSupposition
		}
		if err := check(step); err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
		ch = ch.with(listed(step))
	}
	if len(steps) == 0 || !listed(steps[len(steps)-1]).has(cell) {
		return errAstray
	}
	return nil
}

func TestTheCheckerFindsABrokenLink(t *testing.T) {
	g, _ := fieldNamed(t, "7003565").Replay("RDDRRDRUULDR")
	cell := game.Cell{Row: 3, Col: 6}
	steps := solver.Explain(g.Window(), cell)
	s := steps[len(steps)-1].Supposition
	if err := newChecker(g.Window()).checkExplanation(steps, cell); err != nil || s == nil || !s.Mine || len(s.Links) != 2 {
		t.Fatalf("%+v: %v", s, err)
	}
	links := s.Links
	for _, s.Links = range [][]solver.Deduction{links[:1], links[1:], {links[1], links[0]}} {
		if newChecker(g.Window()).checkExplanation(steps, cell) == nil {
			t.Errorf("the links %+v passed", s.Links)
		}
	}
}

// deepHints explains each hint with a deep step along the par routes of a kind's first boards.
func deepHints(kind game.Kind, boards uint32, visit func(*game.Window, solver.Hint)) {
	for seed := range boards {
		field := kind.BoardID(seed).Field()
		par, _ := solver.Par(field)
		walked, _ := field.Replay(par)
		for moves, effort := range solver.Efforts(walked) {
			if effort == solver.DeepEffort {
				g, _ := field.Replay(par[:moves])
				hint, _ := solver.Advise(g.Window(), true)
				visit(g.Window(), hint)
			}
		}
	}
}

func TestEveryLinkOfAnExplanationFollows(t *testing.T) {
	suppositions := 0
	for _, kind := range []game.Kind{game.Classic(), game.Dense(), game.Large()} {
		deepHints(kind, 4000, func(w *game.Window, hint solver.Hint) {
			if err := newChecker(w).checkExplanation(hint.Explanation, hint.Target); err != nil {
				t.Errorf("%v: %v", hint.Explanation, err)
			}
			if slices.ContainsFunc(hint.Explanation, func(d solver.Deduction) bool { return d.Supposition != nil }) {
				suppositions++
			}
		})
	}
	if suppositions < 20 {
		t.Errorf("only %d hints supposed anything", suppositions)
	}
}

// BenchmarkSupposing reports the share of deep steps that no supposition explains, on boards that
// nothing has chosen. The baseline is the deep steps of the same hints without supposing.
func BenchmarkSupposing(b *testing.B) {
	var before, deep, unexplained float64
	count := func(_ *game.Window, hint solver.Hint) {
		all, _ := deepSteps(hint.Proof)
		explained, plain := deepSteps(hint.Explanation)
		before, deep, unexplained = before+all, deep+explained, unexplained+plain
	}
	for b.Loop() {
		before, deep, unexplained = 0, 0, 0
		for _, kind := range []game.Kind{game.Classic(), game.Dense(), game.Large()} {
			deepHints(kind, 50_000, count)
		}
	}
	b.ReportMetric(before, "baseline-steps")
	b.ReportMetric(deep, "deep-steps")
	b.ReportMetric(100*unexplained/deep, "%unexplained")
}

func deepSteps(proof []solver.Deduction) (all, unsupposed float64) {
	for _, step := range proof {
		if step.Rule != solver.Deep {
			continue
		}
		all++
		if step.Supposition == nil {
			unsupposed++
		}
	}
	return all, unsupposed
}
