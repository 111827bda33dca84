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
	if p, _ := s.sessions.Load(r.Request); p.NoGuess && !r.Form.Has("no_guess") {
		r.Form.Set("no_guess", "1")
	}
	return answer{html: newForm(r, "", "")}, nil
}

func newForm(r *request, wrong, sentence string) func() templ.Component {
	view := templates.NewView{Frame: r.frame("New game"), Values: r.Form, Error: sentence, Wrong: wrong}
	return func() templ.Component { return templates.NewPage(view) }
}

func (s *server) dealNew(r *request) (answer, error) {
	a, err := s.deal(r)
	if mistake, ok := errors.AsType[*order.Mistake](err); ok {
		a = problem{http.StatusBadRequest, "bad_value", mistake.Sentence}.answer(r)
		a.html = newForm(r, mistake.Field, mistake.Sentence)
		return a, nil
	}
	return a, err
}

func (s *server) deal(r *request) (answer, error) {
	o, err := order.Read(r.Form)
	if err != nil {
		return answer{}, err
	}
	if o.Daily != "" {
		return r.redirect(http.StatusSeeOther, r.urls.Path(o.Daily)), nil
	}
	board, err := fill(o)
	if err != nil {
		return answer{}, err
	}
	link := templates.With(r.urls.Board(board), "vs", o.Token)
	if p, unreadable := s.sessions.Load(r.Request); p.NoGuess != o.NoGuess {
		p.NoGuess = o.NoGuess
		if err := s.sessions.Save(r.w, r.Request, p); err != nil {
			return answer{}, err
		}
		if unreadable != nil { // the next page can no longer tell
			link = templates.With(link, "notice", errUnreadable.code)
		}
	}
	s.sessions.SetCurrent(r.w, r.Request, board)
	return r.redirect(http.StatusSeeOther, link), nil
}

// fill finds the board that was ordered.
func fill(o order.Order) (game.Board, error) {
	if o.Seeded {
		return o.Kind.Board(o.Seed), nil
	}
	search, wanted := deal.Crossable, "has a route"
	if o.NoGuess {
		search, wanted = deal.NoGuess, "needs no guess"
	}
	board, err := search(o.Kind, randomSeed())
	switch {
	case errors.Is(err, deal.ErrTooFewMoves):
		err = &order.Mistake{Field: "max_moves", Sentence: "That board cannot be made, since " + err.Error() + "."}
	case errors.Is(err, deal.ErrNotFound):
		err = &order.Mistake{Field: "percent", Sentence: "The search found no such board that " + wanted + ". Try fewer mines, a smaller field or more moves."}
	}
	return board, err
}
