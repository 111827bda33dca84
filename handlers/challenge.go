package handlers

import (
	"slices"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/handlers/form"
	"minefield/handlers/session"
	"minefield/web/view"
	"minefield/web/words"
)

// Results reach a game in the vs field, whether they are one challenge or a whole
// table. A GET cannot store them with the game, so they wait in a cookie of their own.

// receiveLink applies the challenge or table in the request to the game.
func (r *request) receiveLink(g *openGame) {
	vs := form.TrimLink(r.Form.Get("vs"))
	if !r.Form.Has("vs") || r.isPost() && vs == "" {
		return
	}
	results, _ := codec.DecodeTable(g.Board.Field, vs)
	if len(results) == 0 {
		cause := words.New("challenge.damaged")
		if vs == "" {
			cause = words.New("challenge.cut_short")
		}
		g.Warning.Message = words.First(g.Warning.Message, cause)
		return
	}
	switch g.Receive(results) {
	case player.OwnResult:
		if !r.isPost() {
			g.Info.Message = words.New("challenge.own")
		}
		return
	case player.ReplacedRival:
		g.Info = view.Notice{Message: words.New("challenge.second"), Link: r.page.Table(g.BoardID, g.Table...), LinkName: words.New("about.table")}
	}
	g.Received = results
}

// loadOpened applies the challenge or table that an earlier link brought for this board.
func (r *request) loadOpened(g *openGame) {
	for _, o := range r.cookies.Opened() {
		if o.Board == g.BoardID {
			results, _ := codec.DecodeTable(g.Board.Field, o.Tokens)
			g.Receive(results)
		}
	}
}

// storeOpened moves each waiting challenge into its saved game, if there is one, which
// frees room in the cookie of waiting challenges.
func (r *request) storeOpened(g *openGame) {
	for _, o := range r.cookies.Opened() {
		if o.Board == g.BoardID {
			continue
		}
		if c, err := codec.DecodeChallenge(o.Tokens, o.Board.Field()); err == nil {
			g.Player.KeepRival(o.Board, c)
		}
	}
}

// saveOpened keeps this game's table, and every challenge that is not stored with its game.
func (r *request) saveOpened(g *openGame) {
	opened := []session.Opened{
		{Board: g.BoardID, Tokens: codec.EncodeTable(g.BoardID, judge.Table{g.Rival})},
		{Board: g.BoardID, Tokens: codec.EncodeTable(g.BoardID, g.Table)},
	}
	if g.Rival.Route == "" {
		opened = opened[1:]
	}
	for _, o := range r.cookies.Opened() {
		if o.Board != g.BoardID {
			opened = append(opened, o)
		}
	}
	r.cookies.SetOpened(slices.DeleteFunc(opened, func(o session.Opened) bool {
		play := g.Player.Find(o.Board)
		return o.Tokens == "" || play != nil && o.Tokens == codec.EncodeChallenge(o.Board, play.Rival)
	}))
}

// redirectable encodes results for a redirect's link. It is empty if they are too long,
// since a proxy's buffer must also hold the session cookie.
func redirectable(board game.BoardID, results judge.Table) string {
	const longest = 2000
	if tokens := codec.EncodeTable(board, results); len(tokens) <= longest {
		return tokens
	}
	return ""
}
