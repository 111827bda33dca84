package handlers

import (
	"net/http"

	"github.com/a-h/templ"

	"minefield/game"
	"minefield/handlers/internal/api"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/form"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

// showReview steps through any legal route. It reads no session.
func showReview(r *request) (reply, error) {
	id, canonical, err := r.boardInPath()
	if err != nil || !canonical {
		if route, err := form.Route(r.Form.Get("route")); err == nil {
			r.Form.Set("route", string(route))
		}
		link := r.urls.Board(id) + "/review"
		for _, name := range []string{"route", "step", "par", "proof", "mines"} {
			link = templates.With(link, name, r.echo(name))
		}
		return r.redirect(http.StatusMovedPermanently, link), err
	}
	if err := r.enter(r.gates.toSolve(id.Kind())); err != nil {
		return reply{}, err
	}
	review, err := readReview(r, r.boards.Get(id))
	return reply{
		page:     func() templ.Component { return templates.ReviewPage(r.pages.Review(review)) },
		fragment: func() templ.Component { return templates.ReviewFragment(r.pages.Review(review)) },
		data:     func() data { return api.NewReview(review, r.urls) },
	}, err
}

func readReview(r *request, board *boards.Board) (*snapshot.Review, error) {
	var asked game.Game
	route, err := form.Route(r.Form.Get("route"))
	if err == nil {
		asked, err = board.Field.Replay(route)
	}
	if err != nil {
		return nil, &problem{http.StatusBadRequest, "bad_route", narrate.NoRoute(err, asked)}
	}
	focus, err := readFocus(r, board, asked)
	if err != nil {
		return nil, err
	}
	return snapshot.OfReview(board, asked, focus), nil
}

func readFocus(r *request, board *boards.Board, asked game.Game) (focus snapshot.Focus, err error) {
	focus.OfPar, _ = form.Bool(r.Form.Get("par"), false)
	focus.Mines, _ = form.Bool(r.Form.Get("mines"), false)
	focus.Proof, _ = form.Int(r.Form.Get("proof"))
	last := len(asked.Route())
	if focus.OfPar {
		if last = board.Par(); !snapshot.OffersPar(board, asked) {
			return focus, errNoParRoute
		}
	}
	switch text := form.Word(r.Form.Get("step")); text {
	case "":
		focus.Step = last
	case "key":
		focus.Step = snapshot.KeyMoment
	default:
		var ok bool
		if focus.Step, ok = form.Int(text); !ok || focus.Step < 0 || focus.Step > last {
			err = &problem{http.StatusBadRequest, "bad_step", words.New("problem.bad_step", "Last", last)}
		}
	}
	return focus, err
}
