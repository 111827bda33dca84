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
	if notice := noticeFor(r.Form.Get("notice")); !notice.IsZero() && !g.unreadable {
		g.news.Notice, g.news.Hopeless = notice, r.Form.Get("notice") == "unwinnable"
	}
	r.sessions.SetCurrent(r.w, r.Request, board)
	return r.show(g, http.StatusOK), nil
}
