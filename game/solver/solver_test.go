package solver

import (
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"minefield/game"
)

// A fixed seed makes the property tests repeatable. -rapid.seed overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1337"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func vectors[T any](t testing.TB, name string) (all []T) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil || json.Unmarshal(data, &all) != nil || len(all) == 0 {
		t.Fatalf("no vectors in %s: %v", name, err)
	}
	return all
}

func play(t testing.TB, id string, route game.Route) game.Game {
	t.Helper()
	board, err := game.ParseBoardID(id)
	if err != nil {
		t.Fatal(err)
	}
	g, err := board.Field().Replay(route)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// sameRisk allows rounding, except in a proof.
func sameRisk(got, want float64) bool {
	return math.Abs(got-want) < 1e-9 && (got == 0) == (want == 0) && (got == 1) == (want == 1)
}

func TestOddsVectors(t *testing.T) {
	for _, want := range vectors[struct {
		Board string
		Route game.Route
		Odds  [][]float64
	}](t, "odds") {
		w := play(t, want.Board, want.Route).Window()
		odds, err := Odds(w)
		if err != nil {
			t.Fatal(err)
		}
		for c := range w.Kind().Cells() {
			if got, risk := odds[c.Row-1][c.Col-1], want.Odds[c.Row-1][c.Col-1]; !sameRisk(got, risk) {
				t.Errorf("board %s after %s, %v: %v, want %v", want.Board, want.Route, c, got, risk)
			}
		}
	}
}

func TestParVectors(t *testing.T) {
	for _, want := range vectors[struct {
		Board string
		Par   int
	}](t, "pars") {
		route, ok := Par(play(t, want.Board, "").Field())
		if len(route) != want.Par || ok != (want.Par > 0) {
			t.Errorf("board %s: par %d, %t, want %d", want.Board, len(route), ok, want.Par)
		}
		if ok && play(t, want.Board, route).Status() != game.Won {
			t.Errorf("board %s: the walker's route %s does not win", want.Board, route)
		}
	}
}

// wander walks with perfect luck: it misses every mine and never ends the game.
// It prefers cells it has seen least, and with more spread, cells away from its
// own trail, which leaves more in doubt.
func wander(f game.Field, seed uint64, moves, spread int) game.Game {
	random, visits := rand.New(rand.NewPCG(seed, 0)), map[game.Cell]int{}
	g := f.Start()
	for range moves {
		best, least, walked := g, math.MaxInt, g.Window().Visited()
		for _, dir := range game.Dirs() {
			if next, err := g.Move(dir); err == nil && !next.Over() {
				if cost := 10*visits[next.Position()] + spread*walked.Around(next.Position()) + random.IntN(10); cost < least {
					best, least = next, cost
				}
			}
		}
		g = best
		visits[g.Position()]++
	}
	return g
}
