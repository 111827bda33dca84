package handlers

import (
	"encoding/json"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/solver"
)

// No real route is known that passes the solver's bound, so this one is made up.
func TestAStepWithNoOddsIsNullAndSaysSo(t *testing.T) {
	f := &facts{field: game.Classic().Board(42).Field(), shortest: 18}
	g, _ := f.field.Replay("D")
	rv := &review{request: &request{}, facts: f, shown: &outcome{Game: g, steps: []solver.Step{{Dir: game.Down, Verdict: solver.NoOdds}}}}
	data, _ := json.Marshal(rv.json())
	if !strings.Contains(string(data), `"steps":[{"dir":"down","risk":null,"verdict":null}]`) {
		t.Error(string(data))
	}
	if got, want := rv.sentence(1), "Move 1, down: unrated. The position was too tangled for exact odds."; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}
