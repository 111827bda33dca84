package handlers

import (
	"net/http"

	"github.com/a-h/templ"

	"minefield/handlers/internal/api"
	"minefield/handlers/internal/form"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
)

// show replies with the game as it stands.
func (r *request) show(g *openGame, status int) reply {
	if g.turn.Game.Over() || g.turn.Hinted > 0 {
		r.waitIfTangled(g)
	}
	if g.unreadable {
		g.news.Notice = errUnreadable.message
	}
	s := snapshot.Of(g.board, g.player, g.turn, g.news, r.now)
	r.look(s)
	fragment := func() templ.Component { return templates.BoardFragment(r.pages.Board(s, r.Form)) }
	// After a step, a script that asks is sent only what a step changes.
	if changes, _ := form.Bool(r.Form.Get("changes"), false); changes && status == http.StatusOK && r.route() == "/move" && s.Ending == nil {
		fragment = func() templ.Component { return templates.BoardChanges(r.pages.Step(s, r.Form)) }
	}
	return reply{
		status:   status,
		page:     func() templ.Component { return templates.BoardPage(r.pages.Board(s, r.Form)) },
		fragment: fragment,
		data:     func() data { return api.NewState(s, r.urls) },
	}
}

// look takes up the cell that a GET points at, if any.
func (r *request) look(s *snapshot.Snapshot) {
	if r.Method != post {
		if cell, ok := form.Cell(r.Form.Get("cell"), s.Window.Kind()); ok {
			s.LookAt(cell)
		}
	}
}
