package handlers_test

import (
	"encoding/json"
	"os"
	"testing"
)

type tangle struct{ Board, Route string }

// tangles are real routes on 20×20 boards. The first two end past the solver's
// bound, and the last ends on a mine just after it.
func tangles(t testing.TB) (all []tangle) {
	t.Helper()
	data, err := os.ReadFile("../game/solver/testdata/tangles.json")
	if err != nil || json.Unmarshal(data, &all) != nil || len(all) != 3 {
		t.Fatal("no tangles: ", err)
	}
	return all
}

func TestATangleGetsNoHintAndNoOdds(t *testing.T) {
	for _, c := range tangles(t)[:2] {
		v := newVisitor(t)
		v.walk(c.Board, c.Route)
		refused := v.post("/hint?format=json", "")
		refused.wantRefusal(409, "no_odds")
		equal(t, "hints used", decode[hinted](refused).HintsUsed, 0)
		v.post("/hint", "").wantText("#alert", "too tangled").wantCount("[data-is~=odds]", 0)
		v.get("/b/"+c.Board+"/review?route="+c.Route).wantStatus(200).wantCount(".strip i", len(c.Route))
	}
}

func TestALossInATangleShowsItsMinesWithoutOdds(t *testing.T) {
	v, c := newVisitor(t), tangles(t)[2]
	v.walk(c.Board, c.Route)
	v.current().wantText("#explanation", "hit a mine").wantCount("[data-is~=fatal]", 1).wantCount("[data-is~=odds]", 0)
	v.get("/b/"+c.Board+"/review?route="+c.Route).wantText("#message", "It hit a mine")
}
