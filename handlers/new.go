package handlers

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"net/http"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
	"minefield/handlers/form"
	"minefield/handlers/session"
	"minefield/web/templates"
	"minefield/web/words"
)

// dealNotices are the flashes that a deal can leave for its board, by code.
var dealNotices = map[string]words.Message{"phrase": words.New("notice.phrase"), "other_size": words.New("notice.other_size")}

// showHome leads to the current board. If its game has ended, a page goes to Today
// instead, and live=1 deals a new board.
func showHome(r *request) (err error) {
	board, ok := r.currentBoard()
	level := solver.Easy
	switch {
	case ok && r.isSet("live"):
		g := r.open(board)
		ok, level = !g.Game.Over() && !g.Spare().Unwinnable(), g.Player.Level()
	case ok && r.format == asHTML && r.Form.Get("vs") == "":
		if p, _ := r.cookies.Load(); p.HasEnded(board) {
			return r.redirect(http.StatusFound, r.page.Path("/today"))
		}
	}
	if !ok {
		board, err = r.deal(deal.Order{Kind: game.Classic(), Level: level})
	}
	if err != nil {
		return err
	}
	return r.redirect(http.StatusFound, r.page.Board(board))
}

func (r *request) deal(order deal.Order) (game.BoardID, error) {
	if deal.Listed(order.Kind, order.Level) == nil {
		if err := r.acquire(r.limiters.forDealing(order.Kind)); err != nil {
			return game.BoardID{}, err
		}
	}
	p, _ := r.cookies.Load()
	// These seeds are short enough to read aloud, and below those of the dailies.
	return order.Deal(r.Context(), rand.Uint32N(100_000_000), p.HasPlayed)
}

func (r *request) newForm() templates.NewForm {
	p, _ := r.cookies.Load()
	return templates.NewForm{Values: form.Redraw(r.Form, p.Level())}
}

func showNew(r *request) error { return r.render(reply{page: templates.NewPage(r.page, r.newForm())}) }

func dealNew(r *request) error {
	choice, err := form.ReadChoice(r.Form)
	if err != nil {
		return r.refuseChoice(err)
	}
	if choice.Daily != "" {
		return r.redirect(http.StatusSeeOther, r.page.Path(choice.Daily))
	}
	board, notice := choice.Kind.BoardID(choice.Seed), ""
	if !choice.Seeded {
		board, err = r.deal(choice.Order)
	}
	switch {
	case err != nil:
		return r.refuseChoice(choice.Explain(err))
	case choice.Phrase:
		notice = "phrase"
	case board.Kind() != choice.Kind:
		notice = "other_size"
	}
	if p, unreadable := r.cookies.Load(); p.RememberLevel(choice.Level, choice.NamesLevel) {
		if err := r.cookies.Save(p, r.now); err != nil {
			return err
		}
		if unreadable != nil { // The next page can no longer tell, as the cookie has been replaced.
			notice = errUnreadable.code
		}
	}
	r.cookies.SetCurrent(board)
	return r.redirectToBoard(board, session.Flash{Code: notice}, "vs", cmp.Or(truncate(choice.Token), r.echo("vs")))
}

// refuseChoice shows the form again, if the error is about one of its fields.
func (r *request) refuseChoice(err error) error {
	bad, ok := errors.AsType[*form.FieldError](err)
	if !ok {
		return err
	}
	f, out := r.newForm(), r.problemReply(&problem{http.StatusBadRequest, "bad_value", bad.Message})
	r.allowResend(r.Form)
	f.Error, f.Wrong = bad.Message, bad.Field
	out.page = templates.NewPage(r.page, f)
	return r.render(out)
}
