package handlers

import (
	"cmp"
	"maps"
	"net/http"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/handlers/session"
	"minefield/web/templates"
	"minefield/web/view"
)

// Proxies refuse a link that is much longer than this.
const maxTableLink = 6000

func (r *request) tableFits(board game.BoardID, results judge.Table) bool {
	return len(results) <= judge.MaxTableRows && len(r.page.Absolute(r.page.Table(board, results...))) <= maxTableLink
}

func showTable(r *request) error {
	id, _, err := r.boardInPath()
	if err == nil {
		err = r.acquire(r.limiters.forSolving(id.Kind()))
	}
	if err != nil {
		return err
	}
	results, damaged := codec.DecodeTable(id.Field(), r.Form["vs"]...)
	if !r.tableFits(id, results) {
		return errTableFull
	}
	turn := r.open(id).Turn
	// The link may have been made before the player gave their name.
	if named := turn.Player.NameOwn(id, results); r.tableFits(id, named) {
		results = named
	}
	v := view.NewTable(turn, results)
	v.Additions = cmp.Or(r.cookies.TakeFlash(r.page.Table(id)).Additions, judge.Additions{Damaged: damaged})
	return r.render(reply{page: templates.TablePage(r.page, v), data: func() api.Document { return api.NewTable(v, r.page.URLs) }})
}

func addToTable(r *request) error {
	id, err := r.boardInForm()
	paste := r.Form.Get("paste")
	if err == nil && len(paste) > maxBody {
		err = r.acquire(r.limiters.pastes)
	}
	if err != nil {
		return err
	}
	if len(paste) > maxPaste {
		return r.refuseAddition(id, errPasteTooLarge)
	}
	field := id.Field()
	before, damaged := codec.DecodeTable(field, r.Form["vs"]...)
	results, additions := form.AddPasted(before, field, paste)
	p, _ := r.cookies.Load()
	results = p.NameOwn(id, results)
	if !r.tableFits(id, results) {
		return r.refuseAddition(id, errTableFull)
	}
	additions.Damaged += damaged
	if additions.OtherBoards > 0 && r.isSet("offer") && r.format == asHTML {
		return r.offerStandings(id, results, additions)
	}
	r.cookies.SetFlash(r.page.Table(id), session.Flash{Additions: additions})
	r.redirectExactly(http.StatusSeeOther, view.WithQuery(r.page.Table(id, results...), "format", r.echo("format")))
	return nil
}

// offerStandings shows the table at once. A redirect would lose the results on other
// boards, and their standings would then need a second paste.
func (r *request) offerStandings(id game.BoardID, results judge.Table, additions judge.Additions) error {
	if err := r.acquire(r.limiters.forSolving(id.Kind())); err != nil {
		return err
	}
	entries, group := form.FindEntries(r.Form.Get("paste")), &judge.Group{}
	for _, e := range entries {
		group.Add(e)
	}
	v := view.NewTable(r.open(id).Turn, results)
	v.Additions, v.Offer = additions, &view.Standings{}
	v.Offer.Keep(group, judge.Period{Span: judge.AnyBoards, Boards: judge.MaxStandingsBoards})
	fields := maps.Clone(r.Form)
	// The rest of the chat is private, and is not sent back.
	fields.Set("paste", view.EntryLinks(entries))
	r.allowResend(fields)
	return r.render(reply{page: templates.TablePage(r.page, v)})
}

// refuseAddition shows the table as it was, with what was pasted still in its box.
// A page's form has that table in its first vs field.
func (r *request) refuseAddition(id game.BoardID, cause *problem) error {
	if r.acquire(r.limiters.forSolving(id.Kind())) != nil {
		return cause
	}
	results, _ := codec.DecodeTable(id.Field(), r.Form.Get("vs"))
	v, out := view.NewTable(r.open(id).Turn, results), r.problemReply(cause)
	r.allowResend(r.Form)
	v.Error, v.Paste = cause.message, r.Form.Get("paste")
	out.page = templates.TablePage(r.page, v)
	return r.render(out)
}
