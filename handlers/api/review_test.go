package api_test

import (
	"encoding/json"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/solver"
	"minefield/handlers/api"
	"minefield/web/view"
)

// A review keeps its proofs from step to step, and so judges even the known
// tangles. This verdict has to be made up.
func TestAStepWithNoOddsIsNullAndSaysSo(t *testing.T) {
	board := judge.NewBoard(game.Classic().BoardID(42))
	review := view.NewReview(board, board.After("D"), view.Focus{})
	review.Report.Steps[0].Verdict = solver.NoOdds
	data, _ := json.Marshal(api.NewReview(review, view.URLs{}))
	if !strings.Contains(string(data), `"steps":[{"dir":"down","risk":null,"verdict":null,"detour":false,"effort":"free","better":null}]`) {
		t.Error(string(data))
	}
	if !strings.Contains(string(data), `"survival":null`) {
		t.Error(string(data))
	}
	if got, want := view.Judgement(review.Report, 1).String(), "Move 1, down: unrated. The position was too tangled for exact odds."; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}
