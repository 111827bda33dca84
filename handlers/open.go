package handlers

import (
	"slices"

	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/session"
	"minefield/handlers/internal/snapshot"
	"minefield/handlers/internal/token"
	"minefield/web/words"
)

// An openGame is the request's player at one board.
type openGame struct {
	board      *boards.Board
	player     *player.Player
	turn       *player.Turn
	news       snapshot.News
	opened     []session.Opened
	unreadable bool // the cookie could not be read
}

func (r *request) open(id game.Board) *openGame {
	p, err := r.cookies.Load()
	g := &openGame{board: r.boards.Get(id), player: p, unreadable: err != nil}
	g.turn = p.Open(g.board, r.now)
	if r.takeChallenge(g); g.unreadable {
		g.news.Notice = errUnreadable.message
	}
	return g
}

// takeChallenge takes up the challenge in the request, or else the one that a link
// brought before. A GET cannot store it with the game, so it waits in a cookie.
func (r *request) takeChallenge(g *openGame) {
	id := g.board.ID
	g.opened = r.cookies.Opened()
	if i := slices.IndexFunc(g.opened, func(o session.Opened) bool { return o.Board == id }); i >= 0 {
		if c, err := token.Parse(g.opened[i].Token, g.board.Field); err == nil {
			g.turn.Rival = c.Record
		}
	}
	if !r.Form.Has("vs") || r.Method == post && r.Form.Get("vs") == "" {
		return
	}
	switch c, err := token.Parse(r.Form.Get("vs"), g.board.Field); {
	case r.Form.Get("vs") == "":
		g.news.Notice = words.New("challenge.cut_short")
	case err != nil:
		g.news.Notice = words.New("challenge.damaged")
	case g.player.Sent(id, c):
		if r.Method != post {
			g.news.Aside = words.New("challenge.own")
		}
	default:
		g.news.Token = token.Write(id, c)
		if c.Record != g.turn.Rival {
			others := slices.DeleteFunc(g.opened, func(o session.Opened) bool { return o.Board == id })
			g.turn.Rival, g.opened = c.Record, slices.Insert(others, 0, session.Opened{Board: id, Token: g.news.Token})
		}
	}
}

// storeChallenges moves challenges into the games that they are for, and returns
// those for boards that the player has yet to play.
func storeChallenges(p *player.Player, opened []session.Opened) []session.Opened {
	return slices.DeleteFunc(opened, func(o session.Opened) bool {
		play := p.Find(o.Board)
		if play != nil {
			if c, err := token.Parse(o.Token, o.Board.Field()); err == nil {
				play.Rival = c.Record
			}
		}
		return play != nil
	})
}
