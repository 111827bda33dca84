package api

import (
	"fmt"
	"io"

	"minefield/game/solver"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
)

// Review is the state at the end of a route, and each of its steps.
type Review struct {
	*State
	luck         // also of a route that leaves the game live
	Steps []step `json:"steps"`

	judged *result.Report
}

type step struct {
	Dir     string          `json:"dir"`
	Risk    *float64        `json:"risk"`
	Verdict *solver.Verdict `json:"verdict"`
	Detour  bool            `json:"detour"`
}

// NewReview is the whole of a review, whichever step is on show.
func NewReview(r *snapshot.Review, urls templates.URLs) *Review {
	steps := make([]step, len(r.Report.Steps))
	for i, s := range r.Report.Steps {
		if steps[i].Dir, steps[i].Detour = s.Dir.String(), r.Report.Ways[i].Detour; s.Verdict != solver.NoOdds {
			steps[i].Risk, steps[i].Verdict = &s.Risk, &s.Verdict
		}
	}
	return &Review{NewState(r.End, urls), newLuck(r.Report.Result), steps, r.Report}
}

// Print writes each move's verdict, and the window after it.
func (r *Review) Print(w io.Writer) {
	for move := 1; move <= len(r.Steps); move++ {
		fmt.Fprintf(w, "%% %s\n\n", narrate.Move(r.judged, move))
		if move < len(r.Steps) {
			printWindow(w, r.judged.After(move).Window())
		}
	}
	r.State.Print(w)
}
