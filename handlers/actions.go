package handlers

import (
	"cmp"
	"net/http"
	"strconv"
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
		if current, _ := s.sessions.Current(r.Request); current != board {
			s.sessions.SetCurrent(r.w, r.Request, board)
		}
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
	link := v.urls.Board(v.turn.Board)
	if v.flagging() {
		link = templates.With(link, "mode", "flag")
	}
	return v.redirect(http.StatusSeeOther, templates.With(link, "notice", code))
}

// flagging reports whether a page without the script is in Flag mode.
func (r *request) flagging() bool { return r.Form.Get("mode") == "flag" }

func move(v *visit) error {
	dir, err := game.ParseDir(v.Form.Get("dir"))
	if err != nil {
		return errBadDir
	}
	return v.turn.Move(dir, func(won game.Game) int { return v.facts.outcomeOf(won).guesses() })
}

func flag(v *visit) error {
	cell, ok := parseCell(v.Form.Get("cell"))
	if !ok || !v.turn.Board.Kind().Contains(cell) {
		return errBadCell
	}
	on, err := strconv.ParseBool(cmp.Or(strings.TrimSpace(v.Form.Get("on")), "1"))
	if err != nil {
		return errBadOn
	}
	v.done = "Flagged " + cell.String() + "."
	if !on {
		v.done = "Cleared the flag at " + cell.String() + "."
	}
	return v.turn.Flag(cell, on)
}

func parseCell(s string) (game.Cell, bool) {
	rowText, colText, _ := strings.Cut(s, ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	return game.Cell{Row: row, Col: col}, rowErr == nil && colErr == nil
}

func retry(v *visit) error {
	v.turn.Retry()
	return nil
}
