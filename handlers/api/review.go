package api

import (
	"fmt"
	"io"

	"minefield/game/judge"
	"minefield/game/solver"
	"minefield/web/view"
)

// Review is the state at the end of a route, and each of its steps.
type Review struct {
	*State
	// A state has these two only once it has ended, but a review always has them.
	Survival *float64 `json:"survival"`
	Stars    *int     `json:"stars"`
	Key      *int     `json:"key"`
	Steps    []step   `json:"steps"`

	board  judge.Profile
	report *judge.Report
}

type step struct {
	Dir     string          `json:"dir"`
	Risk    *float64        `json:"risk"`
	Verdict *solver.Verdict `json:"verdict"`
	Detour  bool            `json:"detour"`
	Effort  *solver.Effort  `json:"effort"`
	Better  *string         `json:"better"`
}

// NewReview is the whole of a review, whichever step is on show.
func NewReview(r *view.Review, urls view.URLs) *Review {
	steps := make([]step, len(r.Report.Steps))
	for i, s := range r.Report.Steps {
		steps[i] = step{Dir: s.Dir.String(), Detour: s.Par.Detour, Effort: nullIfZero(s.Effort)}
		if better, ok := r.Report.BetterThan(i + 1); ok {
			steps[i].Better = new(better.Dir.String())
		}
		if s.Verdict != solver.NoOdds {
			steps[i].Risk, steps[i].Verdict = &s.Risk, &s.Verdict
		}
	}
	return &Review{NewState(r.End, urls), survival(r.Report), stars(r.Report.Score), nullIfZero(r.Report.Key), steps, r.End.Board, r.Report}
}

// Print writes each move's verdict, and the window after it.
func (r *Review) Print(w io.Writer) {
	g := r.board.ID.Field().Start()
	for i, step := range r.report.Steps {
		fmt.Fprintf(w, "%% %s\n\n", view.Judgement(r.report, i+1))
		g, _ = g.Move(step.Dir)
		if i+1 < len(r.Steps) {
			printWindow(w, g.Window())
		}
	}
	r.State.Print(w)
}
