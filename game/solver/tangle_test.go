package solver

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// A tangle is a walk built to be hard, with mines laid round it afterwards.
type tangle struct {
	kind  game.Kind
	route game.Route
	mines game.CellSet
}

func newTangle(kind game.Kind, route game.Route, seed uint64, density float64) tangle {
	var walked game.CellSet
	t := tangle{kind: kind}
	for dir, c := range route.Steps() {
		if len(t.route) == kind.MaxMoves() || !kind.Contains(c) {
			break
		}
		walked.Add(c)
		t.route += game.Route(rune(dir))
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for c := range kind.Cells() {
		if !walked.Has(c) && !kind.InClearCorner(c) && random.Float64() < density {
			t.mines.Add(c)
		}
	}
	return t
}

// solve works out the odds at the end of the walk, and the states that it took.
func (t tangle) solve() (k *knowledge, states int, ok bool) {
	sw := newSweeper(t.kind)
	budget := sw.budget
	k = newKnowledge(t.kind, sw)
	k.see(game.Start(), 0)
	for _, c := range t.route.Steps() {
		k.see(c, t.mines.Around(c))
	}
	ok = k.settle()
	return k, budget - sw.budget, ok
}

// shapes are corridors, combs and spirals, with one or two cells between lanes.
func shapes(side int) map[string]game.Route {
	all, r := map[string]game.Route{}, strings.Repeat
	for _, pitch := range []int{2, 3} {
		for _, width := range []int{side - 3, side * 2 / 3, side / 2} {
			all[fmt.Sprint("corridors-", pitch, "-", width)] = game.Route("RD" + r(r("R", width)+r("D", pitch)+r("L", width)+r("D", pitch), 10))
			all[fmt.Sprint("comb-", pitch, "-", width)] = game.Route("RD" + r(r("D", width)+r("U", width)+r("R", pitch), 10))
			spiral := "RD" + r("R", width)
			for turn := 0; width-turn/2*pitch > 0; turn++ {
				spiral += r("DLUR"[turn%4:turn%4+1], width-turn/2*pitch)
			}
			all[fmt.Sprint("spiral-", pitch, "-", width)] = game.Route(spiral)
		}
	}
	return all
}

// worst is the tangle of a family that takes the most states.
func worst(kind game.Kind, family string, seeds uint64) (found tangle, most int) {
	all := shapes(kind.Rows())
	for _, name := range slices.Sorted(maps.Keys(all)) {
		for seed := range seeds {
			if !strings.HasPrefix(name, family) {
				break
			}
			t := newTangle(kind, all[name], seed, 0.3+float64(seed%3)/10)
			if _, states, _ := t.solve(); states > most {
				found, most = t, states
			}
		}
	}
	return found, most
}

func largest(t testing.TB, percent int) game.Kind {
	t.Helper()
	kind, err := game.NewKind(20, 20, percent, 200)
	if err != nil {
		t.Fatal(err)
	}
	return kind
}

func TestTanglesAreSolvedSoundly(t *testing.T) {
	for name, route := range shapes(20) {
		tangle := newTangle(largest(t, 30), route, 1, 0.4)
		k, states, ok := tangle.solve()
		if states > questionBound+groupBound {
			t.Errorf("%s took %d states", name, states)
		}
		for c := range k.Counts.All() {
			expected := 0.0
			for _, step := range grid.Around {
				expected += k.Risk[grid.At(c)+step]
			}
			if count := tangle.mines.Around(c); ok && math.Abs(expected-float64(count)) > 1e-9 {
				t.Errorf("%s: the risks round %v add up to %v, not %d", name, c, expected, count)
			}
		}
	}
}

func TestPastTheBoundThereAreNoOdds(t *testing.T) {
	refused := 0
	for seed := range uint64(100) {
		for name, route := range shapes(20) {
			k, _, ok := newTangle(largest(t, 30), route, seed, 0.4).solve()
			if !ok {
				refused++
			}
			if cap(k.sweeper.states) > groupBound {
				t.Fatalf("%s took room for %d states", name, cap(k.sweeper.states))
			}
		}
	}
	t.Log(refused, "refused")
	if refused == 0 {
		t.Error("no tangle reached the bound")
	}

	tangle := newTangle(largest(t, 30), shapes(20)["comb-2-10"], 1, 0.4)
	// Step by step a review proves enough to stay cheap, so it takes a small budget to stop it.
	sw := newSweeper(tangle.kind)
	sw.budget = 1000
	steps := review(newKnowledge(tangle.kind, sw), tangle.mines, tangle.route)
	if steps[0].Verdict != Safe || !slices.ContainsFunc(steps, func(s Step) bool { return s.Verdict == NoOdds }) {
		t.Errorf("the review should begin exactly and then give up: %v", steps)
	}
}

// A classic board has no bound, so its worst case had better be small.
func TestAClassicWalkStaysFarFromTheBound(t *testing.T) {
	_, most := worst(game.Classic(), "", 300)
	t.Log(most, "states at most")
	if most > groupBound/10 {
		t.Error("that is too near the bound")
	}
}

func TestOrdinaryWalksOnTheLargestFieldAreExact(t *testing.T) {
	for seed := range uint32(60) {
		g := wander(largest(t, 25).BoardID(seed).Field(), uint64(seed), 199, int(seed%3)*5)
		if _, err := Odds(g.Window()); err != nil || slices.ContainsFunc(Review(g), func(s Step) bool { return s.Verdict == NoOdds }) {
			t.Errorf("board %v after %s has no odds", g.Field().ID(), g.Route())
		}
	}
}
