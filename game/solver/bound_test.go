package solver

import (
	"errors"
	"slices"
	"testing"

	"minefield/game"
)

// realTangles are routes on real boards that pass the bound on work.
func realTangles(t testing.TB) (games []game.Game) {
	t.Helper()
	for _, v := range vectors[struct {
		Board string
		Route game.Route
	}](t, "tangles") {
		games = append(games, play(t, v.Board, v.Route))
	}
	return games
}

// liveWindows gives what the player saw before the first move and after each
// one that did not end the game.
func liveWindows(g game.Game) (windows []*game.Window) {
	for moves := range len(g.Route()) + 1 {
		if before, _ := g.Field().Replay(g.Route()[:moves]); !before.Over() {
			windows = append(windows, before.Window())
		}
	}
	return windows
}

func TestRealRoutesLoseOddsAndHintsTogether(t *testing.T) {
	want := [][]int{{125}, {89, 90, 91, 96}}
	for i, g := range realTangles(t)[:len(want)] {
		var refused []int
		for moves, w := range liveWindows(g) {
			odds, err := Odds(w)
			if errors.Is(err, ErrNoOdds) && odds == nil {
				refused = append(refused, moves)
			}
			for _, hasPar := range []bool{false, true} {
				if _, hintErr := Advise(w, hasPar); errors.Is(hintErr, ErrNoOdds) != (err != nil) {
					t.Errorf("board %v, move %d: the odds give %v, but the hint %v", g.Field().ID(), moves, err, hintErr)
				}
			}
		}
		if !slices.Equal(refused, want[i]) {
			t.Errorf("board %v has no odds after moves %v, want %v", g.Field().ID(), refused, want[i])
		}
	}
}

// A review keeps its proofs from step to step, so it gets further than Odds.
func TestRealRoutesPastTheBoundAreReviewedExactly(t *testing.T) {
	for _, g := range realTangles(t) {
		windows := liveWindows(g)
		for i, step := range Review(g) {
			if step.Verdict == NoOdds {
				t.Errorf("board %v: step %d has no verdict", g.Field().ID(), i+1)
			}
			to := windows[i].Position().Step(step.Dir)
			if odds, err := Odds(windows[i]); err == nil && !sameRisk(step.Risk, odds[to.Row-1][to.Col-1]) {
				t.Errorf("board %v: step %d has risk %v, want %v", g.Field().ID(), i+1, step.Risk, odds[to.Row-1][to.Col-1])
			}
		}
	}
}
