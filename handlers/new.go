package handlers

import (
	"errors"
	"math/rand/v2"
	"net/http"

	"github.com/a-h/templ"

	"minefield/game"
	"minefield/game/deal"
	"minefield/handlers/internal/order"
	"minefield/web/templates"
)

// randomSeed is short enough to read aloud, and below the seeds of the dailies.
func randomSeed() uint32 { return rand.Uint32N(100_000_000) }

func (s *server) showNew(r *request) (answer, error) {
	return answer{html: newForm(r, "", "")}, nil
}

func newForm(r *request, wrong, sentence string) func() templ.Component {
	view := templates.NewView{Frame: r.frame("New game"), Values: r.Form, Error: sentence, Wrong: wrong}
	return func() templ.Component { return templates.NewPage(view) }
}

func (s *server) dealNew(r *request) (answer, error) {
	o, err := order.Read(r.Form)
	var board game.Board
	if err == nil {
		board, err = fill(o)
	}
	if mistake, ok := errors.AsType[*order.Mistake](err); ok {
		a := problem{http.StatusBadRequest, "bad_value", mistake.Sentence}.answer(r)
		a.html = newForm(r, mistake.Field, mistake.Sentence)
		return a, nil
	} else if err != nil {
		return answer{}, err
	}
	s.sessions.SetCurrent(r.w, r.Request, board)
	return r.redirect(http.StatusSeeOther, r.urls.Board(board)), nil
}

// fill finds the board that was ordered.
func fill(o order.Order) (game.Board, error) {
	if o.Seeded {
		return o.Kind.Board(o.Seed), nil
	}
	board, err := deal.Crossable(o.Kind, randomSeed())
	if err != nil {
		return board, &order.Mistake{Field: "percent", Sentence: "No board of that kind with a route turned up. Try fewer mines or more moves."}
	}
	return board, nil
}
