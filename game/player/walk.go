package player

import (
	"errors"

	"minefield/game"
)

// The walks that a turn refuses.
var (
	ErrNotVisited = errors.New("that cell is neither visited nor plainly safe beside the trail")
	ErrTooFar     = errors.New("that walk would end the game")
)

// RouteTo finds a shortest walk through visited cells, to one of them or to a free
// cell that shares a side with one.
func RouteTo(w *game.Window, to game.Cell) (game.Route, error) {
	visited := w.Visited()
	routes := map[game.Cell]game.Route{w.Position(): ""}
	for queue := []game.Cell{w.Position()}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range game.Dirs() {
			next := queue[0].Step(dir)
			if _, seen := routes[next]; seen {
				continue
			}
			routes[next] = routes[queue[0]] + game.Route(rune(dir))
			if visited.Has(next) {
				queue = append(queue, next)
			}
		}
	}
	switch route, reached := routes[to]; {
	case !reached || !visited.Has(to) && !w.Free(to):
		return "", ErrNotVisited
	case len(route) > w.MovesLeft() || len(route) == w.MovesLeft() && to != w.Kind().Goal():
		return route, ErrTooFar
	default:
		return route, nil
	}
}

// Walk goes along the trail to a cell, and each step costs a move. It takes every step or none.
func (t *Turn) Walk(to game.Cell) error {
	if err := t.ready(); err != nil {
		return err
	}
	route, err := RouteTo(t.Game.Window(), to)
	switch {
	case err != nil:
		return err
	case t.Flags.Has(to):
		return ErrFlagged
	case route != "":
		t.advance(t.Board.After(t.Route + route).Knowing(t.Hit))
	}
	return nil
}
