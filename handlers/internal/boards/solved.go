package boards

import (
	"minefield/game"
	"minefield/game/solver"
)

// MayTangle reports whether a walk on a kind of board can be long enough to cost
// the solver milliseconds, or its page be large.
func MayTangle(kind game.Kind) bool {
	classic := game.Classic()
	return kind.MaxMoves() > classic.MaxMoves() || kind.Rows()*kind.Cols() > classic.Rows()*classic.Cols()
}

// A question is something asked of the solver about a route.
type question struct {
	about string
	board game.Board
	route game.Route
}

// solved keeps the answers on boards that may tangle, since every view of a page
// asks the same again. Callers share them, and must not change them.
func solved[T any](b *Board, about string, route game.Route, solve func(game.Game) T) T {
	if b.answers == nil || !MayTangle(b.ID.Kind()) {
		return solve(b.After(route))
	}
	key := question{about, b.ID, route}
	kept, _ := b.answers.Get(key)
	answer, ok := kept.(T)
	if !ok {
		answer = solve(b.After(route))
		b.answers.Add(key, answer)
	}
	return answer
}

// Review is [solver.Review] of a legal route.
func (b *Board) Review(route game.Route) []solver.Step {
	return solved(b, "review", route, solver.Review)
}

// Ways is [solver.Ways] of a legal route.
func (b *Board) Ways(route game.Route) []solver.Way { return solved(b, "ways", route, solver.Ways) }

// Hint is [solver.Advise] at the end of a legal route.
func (b *Board) Hint(route game.Route) (*solver.Hint, error) {
	if b.Shortest == 0 {
		return nil, solver.ErrHopeless // as the page has said from the start
	}
	type advice struct {
		solver.Hint
		err error
	}
	a := solved(b, "hint", route, func(g game.Game) *advice {
		hint, err := solver.Advise(g.Window(), b.Par() > 0)
		return &advice{hint, err}
	})
	if a.err != nil {
		return nil, a.err
	}
	return &a.Hint, nil
}
