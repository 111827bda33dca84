package handlers

import (
	"net/http"

	"minefield/game"
	"minefield/handlers/internal/newgame"
)

func home(r *request) (_ reply, err error) {
	board, ok := r.currentBoard()
	if !ok {
		board, err = newgame.Choice{Kind: game.Classic()}.Deal()
	}
	return r.redirect(http.StatusFound, r.urls.Board(board)), err
}

func showBoard(r *request) (reply, error) {
	board, canonical, err := r.boardInPath()
	if err != nil || !canonical {
		return r.redirect(http.StatusMovedPermanently, r.urls.Board(board)), err
	}
	g := r.open(board)
	if notice := r.takeNotice(board); !notice.IsZero() && !g.unreadable {
		g.news.Notice = notice
	}
	r.cookies.SetCurrent(board)
	r.cookies.SetOpened(g.opened)
	return r.show(g, http.StatusOK), nil
}
