package handlers

import (
	"net/http"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/newgame"
)

func home(r *request) (_ reply, err error) {
	board, ok := r.currentBoard()
	if !ok {
		board, err = r.deal(newgame.Choice{Kind: game.Classic(), Level: solver.Easy})
	}
	return r.redirect(http.StatusFound, r.urls.Board(board)), err
}

func showBoard(r *request) (reply, error) {
	board, canonical, err := r.boardInPath()
	if err != nil || !canonical {
		return r.redirect(http.StatusMovedPermanently, r.urls.Board(board)), err
	}
	if boards.MayTangle(board.Kind()) || !r.boards.Has(board) {
		r.waitFor(r.gates.toSolve(board.Kind()))
	}
	g := r.open(board)
	r.takeChallenge(g)
	r.takeNotice(board, &g.news)
	r.cookies.SetCurrent(board)
	r.cookies.SetOpened(g.opened)
	return r.show(g, http.StatusOK), nil
}
