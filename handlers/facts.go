package handlers

import "minefield/game"

const cachedBoards = 4096

// facts are what is costly to work out about a board. They never change.
type facts struct {
	field    game.Field
	shortest int // 0 if the board has no route
}

func (s *server) factsOf(board game.Board) *facts {
	if f, ok := s.boards.Get(board); ok {
		return f
	}
	f := &facts{field: board.Field()}
	f.shortest, _ = f.field.Shortest()
	s.boards.Add(board, f)
	return f
}
