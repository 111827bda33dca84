package handlers

import (
	"net/http"
	"strings"

	"minefield/game"
	"minefield/web/templates"
)

// An action is what one of the game's POSTs does. If it returns an error,
// nothing is saved.
type action func(*visit) error

// act makes a page of an action: parse, load, apply, save, reply.
func (s *server) act(apply action) page {
	return func(r *request) (answer, error) {
		board, err := s.boardInForm(r)
		if err != nil {
			return answer{}, err
		}
		v := s.open(r, board)
		if err = v.checkSender(); err == nil {
			err = apply(v)
		}
		if err != nil {
			v.refusal = s.problemFor(err)
		} else if err := s.sessions.Save(r.w, r.Request, v.player); err != nil {
			return answer{}, err
		}
		s.sessions.SetCurrent(r.w, r.Request, board)
		if r.format == asHTML {
			return v.backToBoard(), nil
		}
		return v.answer(), nil
	}
}

func (s *server) boardInForm(r *request) (game.Board, error) {
	if id := strings.TrimSpace(r.Form.Get("board")); id != "" {
		board, err := game.ParseBoard(id)
		if err != nil {
			return board, badBoard(http.StatusBadRequest, err)
		}
		return board, nil
	}
	board, ok := s.current(r)
	if !ok {
		return board, errNoBoard
	}
	return board, nil
}

// checkSender refuses a sender who was not looking at the game as it stands.
func (v *visit) checkSender() error {
	if !v.Form.Has("after") {
		return nil
	}
	// A page always sets a cookie, so its form should bring one back.
	if fromPage := v.format == asHTML || v.format == asFragment; fromPage && v.Header.Get("Cookie") == "" {
		return errNoCookies
	}
	after, err := game.ParseRoute(v.Form.Get("after"))
	if err != nil {
		return errBadAfter
	}
	return v.turn.Expect(after)
}

// backToBoard answers a plain form, so that a reload repeats nothing.
func (v *visit) backToBoard() answer {
	code := v.refusal.code
	if v.unreadable {
		code = errUnreadable.code
	}
	return v.redirect(http.StatusSeeOther, templates.With(v.urls.Board(v.turn.Board), "notice", code))
}

func move(v *visit) error {
	dir, err := game.ParseDir(v.Form.Get("dir"))
	if err != nil {
		return errBadDir
	}
	return v.turn.Move(dir)
}

func retry(v *visit) error {
	v.turn.Retry()
	return nil
}
