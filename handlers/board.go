package handlers

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"minefield/game"
	"minefield/game/deal"
)

func (s *server) home(r *request) (answer, error) {
	board, ok := s.current(r)
	if !ok {
		var err error
		if board, err = deal.Crossable(game.Classic(), randomSeed()); err != nil {
			return answer{}, err
		}
	}
	return r.redirect(http.StatusFound, r.urls.Board(board)), nil
}

// current is the board last looked at, or else the one last played on.
func (s *server) current(r *request) (game.Board, bool) {
	if board, ok := s.sessions.Current(r.Request); ok {
		return board, true
	}
	if p, _ := s.sessions.Load(r.Request); len(p.Plays) > 0 {
		return p.Plays[0].Board, true
	}
	return game.Board{}, false
}

func (s *server) showBoard(r *request) (answer, error) {
	board, canonical, err := r.boardInPath()
	if err != nil {
		return answer{}, err
	}
	if !canonical {
		return r.redirect(http.StatusMovedPermanently, r.urls.Board(board)), nil
	}
	v := s.open(r, board)
	if !v.unreadable {
		v.notice = cmp.Or(noticeFor(r.Form.Get("notice")), v.notice)
	}
	s.sessions.SetCurrent(r.w, r.Request, board)
	return v.answer(), nil
}

func (r *request) boardInPath() (board game.Board, canonical bool, err error) {
	id := chi.URLParam(r.Request, "board")
	if board, err = game.ParseBoard(id); err != nil {
		return board, false, badBoard(http.StatusNotFound, err)
	}
	return board, id == board.String() && !strings.HasSuffix(r.URL.Path, "/"), nil
}

func badBoard(status int, cause error) problem {
	return because(status, "bad_board", "There is no such board:", cause)
}
