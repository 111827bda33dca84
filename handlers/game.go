package handlers

import (
	"strings"

	"github.com/a-h/templ"

	"minefield/game"
	"minefield/handlers/internal/api"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/snapshot"
	"minefield/handlers/internal/token"
	"minefield/web/templates"
	"minefield/web/words"
)

// An openGame is the request's player at one board.
type openGame struct {
	board      *boards.Board
	player     *player.Player
	turn       *player.Turn
	news       snapshot.News
	unreadable bool // the cookie could not be read
}

func (r *request) open(id game.Board) *openGame {
	p, err := r.sessions.Load(r.Request)
	g := &openGame{board: r.boards.Get(id), player: p, unreadable: err != nil}
	g.turn = p.Open(g.board, r.now)
	// A token too mangled to parse as a query is still a damaged one.
	if vs := r.Form.Get("vs"); vs != "" || strings.Contains(r.URL.RawQuery, "vs=") {
		if rival, err := token.Parse(vs, g.board.Field); err == nil {
			g.turn.Rival, g.news.Token = rival, token.Write(id, rival) // the next action stores it
		} else {
			g.news.Notice = words.New("challenge.damaged")
		}
	}
	if g.unreadable {
		g.news.Notice = errUnreadable.message
	}
	return g
}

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
