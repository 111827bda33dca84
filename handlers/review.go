package handlers

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/player"
	"minefield/web/templates"
)

var errNoParRoute = problem{http.StatusBadRequest, "no_par_route", "The par route is shown only on a board that has a par, and only beside a route that ends the game."}

// A review steps through any legal route. It reads no session.
type review struct {
	*request
	facts *facts
	shown *outcome // the route asked for, or the par walker's
	asked game.Game
	step  int
	ofPar bool
}

func (s *server) showReview(r *request) (answer, error) {
	board, canonical, err := r.boardInPath()
	if err != nil {
		return answer{}, err
	}
	if !canonical {
		return answer{status: http.StatusMovedPermanently, location: r.urls.Board(board) + "/review?" + r.Form.Encode()}, nil
	}
	rv := &review{request: r, facts: s.factsOf(board), ofPar: r.Form.Get("par") == "1"}
	if err := rv.read(); err != nil {
		return answer{}, err
	}
	view := rv.view() // now, while the gate is held
	return answer{
		html:     func() templ.Component { return templates.ReviewPage(view) },
		fragment: func() templ.Component { return templates.ReviewFragment(view) },
		json:     rv.json,
		text:     rv.print,
	}, nil
}

func (rv *review) read() error {
	route, err := game.ParseRoute(rv.Form.Get("route"))
	if err == nil {
		rv.asked, err = rv.facts.field.Replay(route)
	}
	if err != nil {
		return because(http.StatusBadRequest, "bad_route", "That route cannot be reviewed, since", err)
	}
	shown := rv.asked
	if rv.ofPar {
		if !rv.offersPar() {
			return errNoParRoute
		}
		shown, _ = rv.facts.field.Replay(rv.facts.par) // the walker's route is legal
	}
	last := len(shown.Route())
	rv.step, err = strconv.Atoi(cmp.Or(strings.TrimSpace(rv.Form.Get("step")), strconv.Itoa(last)))
	if err != nil || rv.step < 0 || rv.step > last {
		return problem{http.StatusBadRequest, "bad_step", fmt.Sprintf("The step must be a number from 0 to %d, the length of this route.", last)}
	}
	rv.shown = rv.facts.outcomeOf(shown)
	return nil
}

// The par route would spoil a game that is still being played.
func (rv *review) offersPar() bool { return rv.facts.par != "" && rv.asked.Over() }

func (rv *review) view() *templates.ReviewView {
	g, board := rv.shown.after(rv.step), rv.facts.field.Board()
	view := &templates.ReviewView{
		Frame: rv.frame("Review of board " + board.String()), Board: board, Par: len(rv.facts.par),
		Route: rv.asked.Route(), OfPar: rv.ofPar, OffersPar: rv.offersPar(),
		Field:    templates.Field{Window: g.Window(), Route: g.Route()},
		Verdicts: rv.shown.verdicts(), Tally: rv.shown.tally(), Sentence: rv.sentence(rv.step),
	}
	if g.Over() {
		rv.shown.drawEnding(&view.Field)
		return view
	}
	odds, err := solver.Odds(view.Field.Window)
	if view.Field.Odds = oddsByTrail(view.Field.Window, odds); err != nil {
		view.Sentence += " There are no odds from here."
	}
	if rv.step < len(rv.shown.steps) {
		view.Field.Target = g.Position().Step(rv.shown.steps[rv.step].Dir)
	}
	if rv.shown.Over() {
		view.Field.Mines = rv.facts.field.Mines()
	}
	return view
}

func (rv *review) sentence(n int) string {
	if n == 0 {
		return "The start. At each step, the outlined cell is the next move."
	}
	step := rv.shown.steps[n-1]
	if step.Verdict == solver.Safe {
		return fmt.Sprintf("Move %d, %v: safe. Its risk was 0%%.", n, step.Dir)
	}
	return fmt.Sprintf("Move %d, %v: %s. %s", n, step.Dir, verdictName(step), rv.shown.explainStep(n))
}

type stepJSON struct {
	Dir     string          `json:"dir"`
	Risk    *float64        `json:"risk"`
	Verdict *solver.Verdict `json:"verdict"`
}

func (rv *review) json() any {
	steps := make([]stepJSON, len(rv.shown.steps))
	for i, step := range rv.shown.steps {
		if steps[i].Dir = step.Dir.String(); step.Verdict != solver.NoOdds {
			steps[i].Risk, steps[i].Verdict = &step.Risk, &step.Verdict
		}
	}
	return struct {
		*state
		Steps []stepJSON `json:"steps"`
	}{rv.state(), steps}
}

func (rv *review) state() *state {
	s := newState(rv.facts, rv.shown.Game)
	if rv.shown.Over() {
		s.end(rv.shown, rv.urls, player.Rival{Route: rv.shown.Route(), Attempt: 1})
	}
	return s
}

func (rv *review) print(w io.Writer) {
	last := len(rv.shown.steps)
	for n := 1; n <= last; n++ {
		fmt.Fprintf(w, "%% %s\n\n", rv.sentence(n))
		if n < last {
			printWindow(w, rv.shown.after(n).Window())
		}
	}
	rv.state().print(w)
}
