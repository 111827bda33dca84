package handlers

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/handlers/session"
	"minefield/web/templates"
	"minefield/web/view"
)

// An openGame is the request's player at one board, with what the page is to say.
type openGame struct {
	*player.Turn
	view.Options
}

// open finds the player's game on a board, with any challenge or table that is waiting for it.
func (r *request) open(id game.BoardID) *openGame {
	p, err := r.cookies.Load()
	g := &openGame{p.Open(r.boards.Get(id), r.now), r.options(id.Kind())}
	if err != nil {
		g.Warning = errUnreadable.notice()
	}
	r.loadOpened(g)
	return g
}

// options reads how the page of a game is to be shown.
func (r *request) options(kind game.Kind) view.Options {
	o := view.Options{Matrix: r.Form.Get("view") == "matrix", ShowMines: r.isSet("mines"), AsksPrice: r.isSet("price") && !r.isPost()}
	if mode := r.Form.Get("mode"); mode == "flag" || mode == "mark" {
		o.Mode = mode
	}
	o.From, _ = game.ParseRoute(r.Form.Get("from"))
	if cell, ok := form.Cell(r.Form.Get("cell"), kind); ok && !r.isPost() {
		o.Selected, o.Hovering = cell, r.isSet("hover")
	}
	return o
}

func showBoard(r *request) error {
	id, canonical, err := r.boardInPath()
	if err != nil {
		return err
	}
	if !canonical {
		return r.redirect(http.StatusMovedPermanently, r.page.Board(id))
	}
	if judge.Costly(id.Kind()) || !r.boards.Has(id) {
		if err := r.await(r.limiters.forSolving(id.Kind())); err != nil {
			return err
		}
	}
	g := r.open(id)
	r.receiveLink(g)
	r.showFlash(g)
	r.keepView(g)
	r.cookies.SetCurrent(id)
	r.saveOpened(g)
	return r.renderGame(g, http.StatusOK)
}

// renderGame replies with the game as it stands.
func (r *request) renderGame(g *openGame, status int) error {
	if judge.CostlyToShow(g.Game, g.Hinted, g.Rival) {
		if err := r.await(r.limiters.costly); err != nil {
			return err
		}
	}
	v := view.NewGame(g.Turn, g.Options)
	fragment := templates.BoardFragment(r.page, v)
	if r.isSet("changes") && r.path() == "/move" && status == http.StatusOK && v.Ending == nil && !g.Outdated() {
		fragment = templates.BoardChanges(r.page, v)
	}
	return r.render(reply{
		status: status, page: templates.BoardPage(r.page, v), fragment: fragment,
		data: func() api.Document { return api.NewState(v, r.page.URLs) },
	})
}

// redirectToBoard sends the client to a board's page, which will show a flash once.
func (r *request) redirectToBoard(board game.BoardID, flash session.Flash, fields ...string) error {
	link := r.page.Board(board)
	if flash.Code == errNoCookies.code {
		link = r.blockedLink(board)
	} else {
		r.cookies.SetFlash(link, flash)
	}
	r.redirectExactly(http.StatusSeeOther, view.WithQuery(view.WithQuery(link, fields...), "format", r.echo("format")))
	return nil
}

// keepView carries the choice between the field and the matrix from one board to the next.
// A fragment is for a page that is already drawn, and must match that page's own choice.
func (r *request) keepView(g *openGame) {
	switch {
	case r.format != asHTML:
	case r.Form.Get("view") == "":
		g.Matrix = r.cookies.Matrix()
	default:
		r.cookies.SetMatrix(g.Matrix)
	}
}

func (r *request) showFlash(g *openGame) {
	flash := r.cookies.TakeFlash(r.page.Board(g.BoardID))
	code := flash.Code
	g.AskedForToday, g.Held = code == todayFlash, flash.Held
	if message, ok := dealNotices[code]; ok && g.Info.IsZero() {
		g.Info.Message = message
	}
	switch p := flashedProblem(code); {
	case g.Warning.Code == errUnreadable.code:
	case p != nil:
		g.Warning = p.notice()
	case r.justBlocked():
		g.Warning = r.explainBlocked(g.BoardID)
	}
}

// currentBoard is the board last looked at, or else the one last played on.
func (r *request) currentBoard() (game.BoardID, bool) {
	if board, ok := r.cookies.Current(); ok {
		return board, true
	}
	if p, _ := r.cookies.Load(); len(p.Plays) > 0 {
		return p.Plays[0].BoardID, true
	}
	return game.BoardID{}, false
}

// boardInPath also reports whether the path spells the board's id as we would.
func (r *request) boardInPath() (board game.BoardID, canonical bool, err error) {
	id := chi.URLParam(r.Request, "board")
	if strings.HasSuffix(r.URL.Path, "/b/"+id+"-") {
		id += "-" // A trailing hyphen means that the id was cut off, so it is not trimmed as punctuation.
	}
	board, err = game.ParseBoardID(id)
	if err != nil {
		return board, false, &problem{http.StatusNotFound, "bad_board", view.BrokenLink(id, err)}
	}
	return board, id == board.String() && strings.HasSuffix(r.URL.Path, r.path()), nil
}

// boardInForm returns the board that a form names, or else the current one.
func (r *request) boardInForm() (game.BoardID, error) {
	if id := form.Trim(r.Form.Get("board")); id != "" {
		board, err := game.ParseBoardID(id)
		if err != nil {
			return board, &problem{http.StatusBadRequest, "bad_board", view.NoBoard(err)}
		}
		return board, nil
	}
	board, ok := r.currentBoard()
	if !ok {
		return board, errNoBoard
	}
	return board, nil
}
