package handlers

import (
	"net/http"
	"net/url"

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
		if r.lacksCookies() && !r.Form.Has("again") {
			return r.askAgain(board), nil
		}
		g, status := r.open(board), http.StatusOK
		r.takeChallenge(g)
		if g.turn.Game.Position().Distance(board.Kind().Goal()) == 1 {
			r.waitIfTangled(g) // a win is judged before it is counted
		}
		if err = checkSender(r, g); err == nil {
			err = apply(r, g)
		}
		if err == nil {
			g.opened = storeChallenges(g.player, g.opened)
			err = r.cookies.Save(g.player, r.now)
		}
		if err != nil {
			p := problemOf(err)
			if p.status >= http.StatusInternalServerError {
				return reply{}, err
			}
			status, g.news.Code, g.news.Refusal = p.status, p.code, p.message
			if p == errNoCookies {
				g.news.Refusal, g.news.Way = r.explainBlocked(board)
			}
		}
		r.cookies.SetCurrent(board)
		r.cookies.SetOpened(g.opened)
		if r.format == asHTML {
			return backToBoard(r, g), nil
		}
		return r.show(g, status), nil
	}
}

// checkSender tells the turn which position the sender was looking at.
func checkSender(r *request, g *openGame) error {
	if r.lacksCookies() {
		return errNoCookies
	}
	after, err := game.ParseRoute(r.Form.Get("after"))
	if err != nil {
		return errBadAfter
	}
	if r.Form.Has("after") {
		g.turn.Expect(after)
	}
	return nil
}

// backToBoard replies to a plain form, so that a reload repeats nothing.
func backToBoard(r *request, g *openGame) reply {
	code := g.news.Code
	if g.unreadable {
		code = errUnreadable.code
	}
	link := templates.With(templates.With(r.withNotice(g.board.ID, code), "mode", r.echo("mode")), "view", r.echo("view"))
	// Beside the session cookie, a proxy's buffer has no room for a longer table.
	if table := url.QueryEscape(r.Form.Get("table")); len(table) <= 2000 && g.news.Table != r.cookies.Table(g.board.ID) {
		link = templates.With(link, "table", r.Form.Get("table"))
	}
	return r.redirect(http.StatusSeeOther, link)
}
