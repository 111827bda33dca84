package player

import (
	"errors"

	"minefield/game"
)

// The walks that a turn refuses.
var (
	ErrNotVisited = errors.New("that cell has not been visited")
	ErrTooFar     = errors.New("that walk would end the game")
)

// RouteTo finds a shortest walk to a visited cell, through visited cells.
func RouteTo(w *game.Window, to game.Cell) (game.Route, error) {
	visited := w.Visited()
	routes := map[game.Cell]game.Route{w.Position(): ""}
	for queue := []game.Cell{w.Position()}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range game.Dirs() {
			next := queue[0].Step(dir)
			if _, seen := routes[next]; !seen && visited.Has(next) {
				routes[next], queue = routes[queue[0]]+game.Route(rune(dir)), append(queue, next)
			}
		}
	}
	switch route, ok := routes[to]; {
	case !ok:
		return "", ErrNotVisited
	case len(route) >= w.MovesLeft():
		return route, ErrTooFar
	default:
		return route, nil
	}
}

// Walk goes back along the trail, at a move a step.
func (t *Turn) Walk(to game.Cell) error {
	if err := t.ready(); err != nil {
		return err
	}
	// The bars hold only for the present cell, and a walk needs none: no page shows a flag on the trail.
	t.barred = ""
	route, err := RouteTo(t.Game.Window(), to)
	for i := 0; i < len(route) && err == nil; i++ {
		err = t.Move(game.Dir(route[i]))
	}
	return err
}
