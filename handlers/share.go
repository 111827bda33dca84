package handlers

import (
	"net/http"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/player"
	"minefield/web/templates"
	"minefield/web/view"
)

func showShare(r *request) error {
	id, _, err := r.boardInPath()
	if err == nil {
		err = r.await(r.limiters.forSolving(id.Kind()))
	}
	if err != nil {
		return err
	}
	return r.render(reply{page: templates.SharePage(r.page, r.shareOf(id))})
}

func (r *request) shareOf(id game.BoardID) *view.Share {
	g := r.open(id)
	r.receiveLink(g)
	return view.NewShare(g.Turn, g.Received)
}

// setName goes back to the page whose form it was: a table, a board's Share page, or else Stats.
func setName(r *request) error {
	id, noBoard := game.ParseBoardID(r.Form.Get("board"))
	p, _ := r.cookies.Load()
	name, ok := player.CleanName(r.Form.Get("name"))
	if r.isSet("skip") { // Another tab may have given a name meanwhile.
		name, ok = p.Name, true
	}
	if !ok && noBoard == nil {
		return r.refuseName(id)
	} else if !ok {
		return errBadName
	}
	p.Name, p.NameAsked = name, true
	if err := r.cookies.Save(p, r.now); err != nil {
		return err
	}
	if noBoard != nil {
		return r.redirect(http.StatusSeeOther, r.page.Path("/stats"))
	}
	if !r.isSet("in_table") {
		results, _ := codec.DecodeTable(id.Field(), r.Form.Get("vs"))
		r.redirectExactly(http.StatusSeeOther, view.WithQuery(r.page.Board(id)+"/share", "vs", redirectable(id, results), "format", r.echo("format")))
		return nil
	}
	// A table's link and the session cookie together would not pass a proxy, so the
	// browser sends the same form on to /table, which redirects to the link.
	r.redirectExactly(http.StatusTemporaryRedirect, view.WithQuery(r.page.Path("/table"), "format", r.echo("format")))
	return nil
}

// refuseName shows the page again, with the name still in its box.
func (r *request) refuseName(id game.BoardID) error {
	if err := r.await(r.limiters.forSolving(id.Kind())); err != nil {
		return err
	}
	out := r.problemReply(errBadName)
	r.allowResend(r.Form)
	typed := view.NameForm{Value: r.Form.Get("name"), Error: errBadName.message}
	if r.isSet("in_table") {
		results, _ := codec.DecodeTable(id.Field(), r.Form["vs"]...)
		v := view.NewTable(r.open(id).Turn, results)
		v.Name, out.page = typed, templates.TablePage(r.page, v)
	} else {
		v := r.shareOf(id)
		if v.Shared != nil {
			v.Shared.AskName = false // The page's own form holds what was typed.
		}
		v.Name, out.page = typed, templates.SharePage(r.page, v)
	}
	return r.render(out)
}
