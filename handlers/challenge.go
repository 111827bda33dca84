package handlers

import (
	"slices"

	"minefield/handlers/internal/player"
	"minefield/handlers/internal/session"
	"minefield/handlers/internal/table"
	"minefield/handlers/internal/token"
	"minefield/web/words"
)

// takeChallenge takes up the challenge in the request, or else the one that a link
// brought before. A GET cannot store it with the game, so it waits in a cookie.
func (r *request) takeChallenge(g *openGame) {
	g.opened = r.cookies.Opened()
	if i := slices.IndexFunc(g.opened, g.isFor); i >= 0 {
		if c, err := token.Parse(g.opened[i].Token, g.board.Field); err == nil {
			g.turn.Rival = c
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
	case !g.player.Sent(g.board.ID, c):
		r.accept(g, c)
	case r.Method != post:
		g.news.Aside = words.New("challenge.own")
	}
}

func (r *request) accept(g *openGame, c token.Challenge) {
	earlier := g.turn.Rival
	if g.news.Token = token.Write(g.board.ID, c); c == earlier {
		return
	}
	g.turn.Rival, g.opened = c, slices.Insert(slices.DeleteFunc(g.opened, g.isFor), 0, session.Opened{Board: g.board.ID, Token: g.news.Token})
	if earlier.Route == "" || earlier.Same(c) {
		return
	}
	// A game keeps one rival, so the earlier one goes into a table.
	both := table.Of(g.board.Field, g.news.Table)
	both.Add(earlier)
	both.Add(c)
	g.news.Table, g.news.Aside, g.news.Both = both.Packed(), words.New("challenge.second"), both.Tokens()
	r.cookies.SetTable(g.board.ID, g.news.Table)
}

// storeChallenges moves challenges into the games that they are for, and returns
// those for boards that the player has yet to play.
func storeChallenges(p *player.Player, opened []session.Opened) []session.Opened {
	return slices.DeleteFunc(opened, func(o session.Opened) bool {
		play := p.Find(o.Board)
		if play != nil {
			if c, err := token.Parse(o.Token, o.Board.Field()); err == nil {
				play.Rival = c
			}
		}
		return play != nil
	})
}
