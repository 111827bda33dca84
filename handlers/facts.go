package handlers

import (
	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
	"minefield/handlers/internal/player"
)

const cachedBoards = 4096

// facts are what is costly to work out about a board. They never change.
type facts struct {
	field    game.Field
	shortest int        // 0 if the board has no route
	par      game.Route // empty if it may need a guess
	day      player.Day // 0 unless it is a daily
}

func (s *server) factsOf(board game.Board) *facts {
	if f, ok := s.boards.Get(board); ok {
		return f
	}
	f := &facts{field: board.Field()}
	f.shortest, _ = f.field.Shortest()
	f.par, _ = solver.Par(f.field)
	if date, ok := deal.DateOf(board); ok {
		f.day = player.DayOf(date)
	}
	s.boards.Add(board, f)
	return f
}
