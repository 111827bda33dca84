package handlers

import (
	"net/http"

	"minefield/game"
	"minefield/web/templates"
)

// An action is what one of the game's POSTs does. If it returns an error,
// nothing is saved.
type action func(*request, *openGame) error

// act makes a page of an action: load, apply, save, reply.
func act(apply action) page {
	return func(r *request) (reply, error) {
		board, err := r.boardInForm()
		if err != nil {
			return reply{}, err
		}
		g, status := r.open(board), http.StatusOK
		if err = checkSender(r, g); err == nil {
			err = apply(r, g)
		}
		if err != nil {
			p := problemOf(err)
			status, g.news.Code, g.news.Refusal, g.news.Hopeless = p.status, p.code, p.message, p.code == "unwinnable"
		} else if err := r.sessions.Save(r.w, r.Request, g.player); err != nil {
			return reply{}, err
		}
		if current, _ := r.sessions.Current(r.Request); current != board {
			r.sessions.SetCurrent(r.w, r.Request, board)
		}
		if r.format == asHTML {
			return backToBoard(r, g), nil
		}
		return r.show(g, status), nil
	}
}

// checkSender refuses a sender who was not looking at the game as it stands.
func checkSender(r *request, g *openGame) error {
	if !r.Form.Has("after") {
		return nil
	}
	// A page always sets a cookie, so its form should bring one back.
	if fromPage := r.format == asHTML || r.format == asFragment; fromPage && r.Header.Get("Cookie") == "" {
		return errNoCookies
	}
	after, err := game.ParseRoute(r.Form.Get("after"))
	if err != nil {
		return errBadAfter
	}
	return g.turn.Expect(after)
}

// backToBoard replies to a plain form, so that a reload repeats nothing.
func backToBoard(r *request, g *openGame) reply {
	code := g.news.Code
	if g.unreadable {
		code = errUnreadable.code
	}
	link := r.urls.Board(g.board.ID)
	if r.flagging() {
		link = templates.With(link, "mode", "flag")
	}
	return r.redirect(http.StatusSeeOther, templates.With(link, "notice", code))
}
