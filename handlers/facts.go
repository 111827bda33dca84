package handlers

import (
	"minefield/game"
	"minefield/game/solver"
)

const cachedBoards = 4096

// facts are what is costly to work out about a board. They never change.
type facts struct {
	field    game.Field
	shortest int        // 0 if the board has no route
	par      game.Route // empty if it may need a guess
}

func (s *server) factsOf(board game.Board) *facts {
	if f, ok := s.boards.Get(board); ok {
		return f
	}
	f := &facts{field: board.Field()}
	f.shortest, _ = f.field.Shortest()
	f.par, _ = solver.Par(f.field)
	s.boards.Add(board, f)
	return f
}
