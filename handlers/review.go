package handlers

import (
	"errors"
	"net/http"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/web/templates"
	"minefield/web/view"
	"minefield/web/words"
)

// refuseRoute shows the review's box, with the route in it as it was given.
func (r *request) refuseRoute(id game.BoardID, cause words.Message) error {
	out := r.problemReply(&problem{http.StatusBadRequest, "bad_route", cause})
	if r.isPost() {
		r.allowResend(r.Form)
	}
	out.page = templates.BadRoutePage(r.page, id, r.Form.Get("route"), cause)
	return r.render(out)
}

// showReview steps through any legal route. It reads no session. A POST can bring a transcript
// that is too long for a link, and is sent on to the link of its moves alone.
func showReview(r *request) error {
	id, canonical, err := r.boardInPath()
	if err != nil {
		return err
	}
	route, err := form.Route(r.Form.Get("route"))
	if bad, ok := errors.AsType[*form.FieldError](err); ok {
		return r.refuseRoute(id, bad.Message)
	}
	if !canonical && !r.isPost() {
		return r.redirect(http.StatusMovedPermanently, r.page.Review(id, game.Route(truncate(string(route))),
			"step", r.echo("step"), "par", r.echo("par"), "proof", r.echo("proof"), "mines", r.echo("mines"), "typed", r.echo("typed")))
	}
	asked, err := id.Field().Replay(route)
	// A page can say that it has left the last moves out. A program might not notice.
	var notice words.Message
	if errors.Is(err, game.ErrOver) && r.format != asJSON && r.format != asText {
		notice = words.New("review.cut_short", "Move", len(asked.Route()))
	} else if err != nil {
		return r.refuseRoute(id, view.BadRoute(err, asked))
	}
	if r.isPost() {
		return r.redirect(http.StatusSeeOther, r.page.Review(id, game.Route(truncate(string(route))), "typed", "1"))
	}
	if err := r.acquire(r.limiters.forSolving(id.Kind())); err != nil {
		return err
	}
	board := r.boards.Get(id)
	focus, err := r.readFocus(board, asked)
	if err != nil {
		return err
	}
	v := view.NewReview(board, asked, focus)
	v.Notice = notice
	return r.render(reply{
		page: templates.ReviewPage(r.page, v), fragment: templates.ReviewFragment(r.page, v),
		data: func() api.Document { return api.NewReview(v, r.page.URLs) },
	})
}

func (r *request) readFocus(board *judge.Board, asked game.Game) (view.Focus, error) {
	focus, last := view.Focus{OfPar: r.isSet("par"), Mines: r.isSet("mines")}, len(asked.Route())
	focus.Proof, focus.Typed = view.KeyMoment, r.isSet("typed")
	hit, mines := form.Cells(r.Form.Get("hit"), board.ID.Kind()), board.Field.Mines()
	for c := range hit.All() {
		if mines.Has(c) { // Anyone can write a link, and a false mine would contradict the counts.
			focus.Hit.Add(c)
		}
	}
	focus.Results, _ = codec.DecodeTable(board.Field, r.Form.Get("vs"))
	if page, ok := form.Int(r.Form.Get("proof")); ok {
		focus.Proof = max(page, 0)
	}
	if focus.OfPar {
		if !view.OffersPar(board, asked) {
			return focus, errNoParRoute
		}
		last = board.Par
	}
	text := form.Word(r.Form.Get("step"))
	switch step, ok := form.Int(text); {
	case text == "":
		focus.Step = last
	case text == "key":
		focus.Step = view.KeyMoment
	case ok && step >= 0 && step <= last:
		focus.Step = step
	default:
		return focus, &problem{http.StatusBadRequest, "bad_step", words.New("problem.bad_step", "Last", last)}
	}
	return focus, nil
}
