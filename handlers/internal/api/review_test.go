package api_test

import (
	"encoding/json"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/api"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
)

// A review keeps its proofs from step to step, and so judges even the known
// tangles. This verdict has to be made up.
func TestAStepWithNoOddsIsNullAndSaysSo(t *testing.T) {
	board := boards.Of(game.Classic().Board(42))
	review := snapshot.OfReview(board, board.After("D"), snapshot.Focus{})
	review.Report.Steps[0].Verdict = solver.NoOdds
	data, _ := json.Marshal(api.NewReview(review, templates.URLs{}))
	if !strings.Contains(string(data), `"steps":[{"dir":"down","risk":null,"verdict":null,"detour":false}]`) {
		t.Error(string(data))
	}
	if !strings.Contains(string(data), `"survival":null`) {
		t.Error(string(data))
	}
	if got, want := narrate.Move(review.Report, 1).String(), "Move 1, down: unrated. The position was too tangled for exact odds."; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}
