package handlers

import (
	"cmp"

	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/session"
	"minefield/handlers/internal/snapshot"
)

// An openGame is the request's player at one board.
type openGame struct {
	board      *boards.Board
	player     *player.Player
	turn       *player.Turn
	news       snapshot.News
	opened     []session.Opened
	unreadable bool // the cookie could not be read
}

func (r *request) open(id game.Board) *openGame {
	p, err := r.cookies.Load()
	g := &openGame{board: r.boards.Get(id), player: p, unreadable: err != nil}
	g.turn = p.Open(g.board, r.now)
	g.news.Table = cmp.Or(r.Form.Get("table"), r.cookies.Table(id))
	return g
}

// waitIfTangled caps the solver's work for a page, which a move may be waiting for.
func (r *request) waitIfTangled(g *openGame) {
	if boards.MayTangle(g.board.ID.Kind()) {
		r.waitFor(r.gates.bigBoards)
	}
}

func (g *openGame) isFor(o session.Opened) bool { return o.Board == g.board.ID }
