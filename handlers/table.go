package handlers

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"minefield/handlers/internal/api"
	"minefield/handlers/internal/session"
	"minefield/handlers/internal/snapshot"
	"minefield/handlers/internal/table"
	"minefield/web/templates"
)

func showTable(r *request) (reply, error) {
	id, _, err := r.boardInPath()
	if err == nil {
		err = r.enter(r.gates.toSolve(id.Kind()))
	}
	if err != nil {
		return reply{}, err
	}
	g := r.open(id)
	t := table.Of(g.board.Field, r.Form["vs"]...)
	if err := t.Check(r.urls.Share(r.urls.Table(id, t.Tokens()))); err != nil {
		return reply{}, err
	}
	tally := cmp.Or(r.cookies.TakeFlash(r.urls.Table(id, nil)).Additions, table.Tally{Damaged: t.Tally.Damaged})
	_, out := r.tableReply(g, t, tally)
	return out, nil
}

func (r *request) tableReply(g *openGame, t *table.Table, tally table.Tally) (*templates.TableView, reply) {
	s, carried := snapshot.OfTable(g.board, t, g.player, g.turn), ""
	if len(t.Entries) > 0 && !r.cookies.SetTable(g.board.ID, s.Packed) {
		carried = s.Packed
	}
	view := r.pages.Table(s, tally, carried)
	return view, reply{
		page: func() templ.Component { return templates.TablePage(view) },
		data: func() data { return api.NewTable(s, tally, r.urls) },
	}
}

func addToTable(r *request) (reply, error) {
	id, err := r.boardInForm()
	if err == nil {
		err = r.enter(r.gates.toSolve(id.Kind()))
	}
	if err != nil {
		return reply{}, err
	}
	g, paste := r.open(id), r.Form.Get("paste")
	t := table.Of(g.board.Field, slices.Concat(r.Form["table"], r.Form["vs"])...)
	before := len(t.Entries)
	if len(paste) > maxPaste {
		return refuseAddition(r, g, errPasteTooLarge), nil
	}
	t.Paste(paste)
	link := r.urls.Table(id, t.Tokens())
	if err := t.Check(r.urls.Share(link)); err != nil {
		return refuseAddition(r, g, err), nil
	}
	if paste != "" || t.Tally.Damaged > 0 {
		t.Tally.Added, t.Tally.Pasted = len(t.Entries)-before, true
		r.cookies.SetFlash(r.urls.Table(id, nil), session.Flash{Additions: t.Tally})
	}
	return reply{status: http.StatusSeeOther, location: templates.With(link, "format", r.echo("format"))}, nil
}

// refuseAddition shows the table as it was, with what was pasted still in its box.
func refuseAddition(r *request, g *openGame, cause error) reply {
	out := r.refuse(cause)
	view, shown := r.tableReply(g, table.Of(g.board.Field, r.Form["table"]...), table.Tally{})
	view.Error, view.Paste, out.page = problemOf(cause).message.In(view.Language), r.Form.Get("paste"), shown.page
	return out
}
