package deal_test

import (
	"math/rand/v2"
	"testing"

	"minefield/game"
	"minefield/game/solver"
)

// flawlessWalkerWins plays a real game from the exact odds, and shares no code
// with the walkers that dealing uses. It always heads for a proved-safe cell
// with the fewest moves to the goal, and breaks ties at random.
func flawlessWalkerWins(t testing.TB, field game.Field, ties *rand.Rand) bool {
	t.Helper()
	g := field.Start()
	for !g.Over() {
		choices := bestWalks(t, g.Window())
		if len(choices) == 0 {
			return false
		}
		for dir := range choices[ties.IntN(len(choices))].Steps() {
			g, _ = g.Move(dir)
		}
	}
	return g.Status() == game.Won
}

func bestWalks(t testing.TB, w *game.Window) (best []game.Route) {
	t.Helper()
	odds, err := solver.Odds(w)
	if err != nil {
		t.Fatal(err)
	}
	kind, visited, least := w.Kind(), w.Visited(), w.MovesLeft()
	risk := func(c game.Cell) float64 { return odds[c.Row-1][c.Col-1] }
	there := walks(kind, w.Position(), visited.Has)
	onward := walks(kind, kind.Goal(), func(c game.Cell) bool { return risk(c) < 1 })
	for c := range kind.Cells() {
		walk, near := there[c]
		rest, open := onward[c]
		moves := len(walk) + len(rest)
		if !near || !open || visited.Has(c) || risk(c) > 0 || moves > least {
			continue
		}
		if moves < least {
			best, least = nil, moves
		}
		best = append(best, walk)
	}
	return best
}

// walks gives a shortest route to each cell that can be reached by way of
// passable ones.
func walks(kind game.Kind, from game.Cell, passable func(game.Cell) bool) map[game.Cell]game.Route {
	routes := make(map[game.Cell]game.Route, kind.Rows()*kind.Cols())
	routes[from] = ""
	for queue := []game.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range game.Dirs() {
			next := queue[0].Step(dir)
			if _, seen := routes[next]; seen || !kind.Contains(next) {
				continue
			}
			routes[next] = routes[queue[0]] + game.Route(rune(dir))
			if passable(next) {
				queue = append(queue, next)
			}
		}
	}
	return routes
}
