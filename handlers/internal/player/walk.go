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

// WayTo finds a shortest walk to a visited cell, through visited cells.
func WayTo(w *game.Window, to game.Cell) (game.Route, error) {
	visited := w.Visited()
	ways := map[game.Cell]game.Route{w.Position(): ""}
	for queue := []game.Cell{w.Position()}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range game.Dirs() {
			next := queue[0].Step(dir)
			if _, seen := ways[next]; !seen && visited.Has(next) {
				ways[next], queue = ways[queue[0]]+game.Route(rune(dir)), append(queue, next)
			}
		}
	}
	switch way, ok := ways[to]; {
	case !ok:
		return "", ErrNotVisited
	case len(way) >= w.MovesLeft():
		return way, ErrTooFar
	default:
		return way, nil
	}
}

// Walk goes back along the trail, at a move a step.
func (t *Turn) Walk(to game.Cell) error {
	if err := t.ready(); err != nil {
		return err
	}
	way, err := WayTo(t.Game.Window(), to)
	for i := 0; i < len(way) && err == nil; i++ {
		err = t.Move(game.Dir(way[i]))
	}
	return err
}
