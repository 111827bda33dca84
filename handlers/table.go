package handlers

import (
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"minefield/handlers/internal/api"
	"minefield/handlers/internal/snapshot"
	"minefield/handlers/internal/table"
	"minefield/web/templates"
	"minefield/web/words"
)

// A POST leaves its tally for the table's page as a notice.
const tallyNotice = "pasted.%d.%d.%d"

func showTable(r *request) (reply, error) {
	id, _, err := r.boardInPath()
	if err != nil {
		return reply{}, err
	}
	g := r.open(id)
	t := table.Of(g.board.Field, r.Form["vs"]...)
	if err := t.Check(r.urls.Share(r.urls.Table(id, t.Tokens()))); err != nil {
		return reply{}, err
	}
	tally, pasted := table.Tally{Damaged: t.Tally.Damaged}, false
	if _, err := fmt.Sscanf(r.cookies.TakeNotice(id), tallyNotice, &tally.Added, &tally.Damaged, &tally.Elsewhere); err == nil {
		pasted = true
	}
	view, out, err := r.tableReply(g, t, tally)
	if err == nil && pasted && tally == (table.Tally{}) {
		view.News = words.New("table.nothing_new").In(view.Language)
	}
	return out, err
}

func (r *request) tableReply(g *openGame, t *table.Table, tally table.Tally) (*templates.TableView, reply, error) {
	var s *snapshot.Table
	err := r.gates.toSolve(g.board.ID.Kind()).pass(r.Context(), func() error {
		s = snapshot.OfTable(g.board, t, g.player, g.turn)
		return nil
	})
	if err != nil {
		return nil, reply{}, err
	}
	carried := ""
	if len(t.Entries) > 0 && !r.cookies.SetTable(g.board.ID, s.Packed) {
		carried = s.Packed
	}
	view := r.pages.Table(s, tally, carried)
	return view, reply{
		page: func() templ.Component { return templates.TablePage(view) },
		data: func() data { return api.NewTable(s, tally, r.urls) },
	}, nil
}

func addToTable(r *request) (reply, error) {
	id, err := r.boardInForm()
	if err != nil {
		return reply{}, err
	}
	g, paste := r.open(id), r.Form.Get("paste")
	tokens := slices.Concat(r.Form["table"], r.Form["vs"])
	t := table.Of(g.board.Field, tokens...)
	before := len(t.Entries)
	if len(paste) > maxPaste {
		err = errPasteTooLarge
	} else if paste != "" && r.gates.bigBoards.pass(r.Context(), func() error { t.Paste(paste); return nil }) != nil {
		return reply{}, errBusy
	}
	link := r.urls.Table(id, t.Tokens())
	if err = errors.Join(err, t.Check(r.urls.Share(link))); err != nil {
		return refuseAddition(r, g, table.Of(g.board.Field, r.Form["table"]...), err)
	}
	if t.Tally.Added -= before; paste != "" || t.Tally.Damaged > 0 {
		r.cookies.LeaveNotice(id, fmt.Sprintf(tallyNotice, t.Tally.Added, t.Tally.Damaged, t.Tally.Elsewhere))
	}
	return reply{status: http.StatusSeeOther, location: templates.With(link, "format", r.echo("format"))}, nil
}

// refuseAddition shows the table as it was, with what was pasted still in its box.
func refuseAddition(r *request, g *openGame, was *table.Table, cause error) (reply, error) {
	out := r.refuse(cause)
	view, shown, err := r.tableReply(g, was, table.Tally{})
	if err == nil {
		view.Error, view.Paste, out.page = problemOf(cause).message.In(view.Language), r.Form.Get("paste"), shown.page
	}
	return out, nil
}
