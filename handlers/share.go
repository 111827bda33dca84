package handlers

import (
	"net/http"

	"github.com/a-h/templ"

	"minefield/game"
	"minefield/handlers/internal/form"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

func showShare(r *request) (reply, error) {
	id, _, err := r.boardInPath()
	return reply{page: sharePage(r, id, words.Message{})}, err
}

func sharePage(r *request, id game.Board, mistake words.Message) func() templ.Component {
	return func() templ.Component {
		r.waitFor(r.gates.toSolve(id.Kind()))
		g := r.open(id)
		s := &snapshot.Share{Board: g.board.Profile, Shared: snapshot.OfShared(g.board, g.turn), Name: g.player.Name}
		if !mistake.IsZero() {
			s.Name = r.Form.Get("name")
		}
		return templates.SharePage(r.pages.Share(s, mistake))
	}
}

// setName goes back to the board whose form it was, or else to Stats.
func setName(r *request) (reply, error) {
	id, noBoard := game.ParseBoard(r.Form.Get("board"))
	name, ok := form.Name(r.Form.Get("name"))
	if !ok {
		out := r.refuse(errBadName)
		if noBoard == nil {
			out.page = sharePage(r, id, errBadName.message)
		}
		return out, nil
	}
	p, _ := r.cookies.Load()
	p.Name = name
	link := r.urls.Path("/stats")
	if noBoard == nil {
		link = r.urls.Board(id) + "/share"
	}
	return r.redirect(http.StatusSeeOther, link), r.cookies.Save(p, r.now)
}
