package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// Par returns the route of the par walker, a simulated player that steps only on cells
// proved safe by the counts so far. It reports false if the walker gets stuck, runs
// out of moves or exceeds the work limit, in which case the board may need a guess.
func Par(field game.Field) (game.Route, bool) {
	kind := field.ID().Kind()
	sw := newSweeper(kind)
	defer sw.done()
	route, crossed := newKnowledge(kind, sw).walk(field, game.Start(), kind.MaxMoves(), Deep, candidate)
	if !crossed {
		return "", false
	}
	return route, true
}

// candidate picks the par walker's next cell: the proved-safe frontier cell with the
// lowest rank. It reports false if none fits in the moves left.
func candidate(d *grid.Distances, movesLeft int) (best grid.Spot, ok bool) {
	for _, s := range d.Edge {
		if d.Map.Status[s] == grid.Safe && d.Via(s) <= movesLeft && (!ok || rank(d, s) < rank(d, best)) {
			best, ok = s, true
		}
	}
	return best, ok
}

// rank orders by moves to the goal, then distance from the diagonal, then row
// and column. This must never change, because daily boards are chosen by their par.
func rank(d *grid.Distances, s grid.Spot) int {
	c := s.Cell()
	return (d.Via(s)*grid.Stride+max(c.Row-c.Col, c.Col-c.Row))*grid.Spots + int(s)
}
