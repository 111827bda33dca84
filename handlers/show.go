package handlers

import (
	"github.com/a-h/templ"

	"minefield/handlers/internal/api"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
)

// show replies with the game as it stands.
func (r *request) show(g *openGame, status int) reply {
	s := snapshot.Of(g.board, g.player, g.turn, g.news, r.now)
	return reply{
		status:   status,
		page:     func() templ.Component { return templates.BoardPage(r.pages.Board(s, r.flagging())) },
		fragment: func() templ.Component { return templates.BoardFragment(r.pages.Board(s, r.flagging())) },
		data:     func() data { return api.NewState(s, r.urls) },
	}
}

// flagging reports whether a page without the script is in Flag mode.
func (r *request) flagging() bool { return r.Form.Get("mode") == "flag" }
