package handlers_test

import "testing"

func TestAWalkTakesTheShortestWayAlongTheTrail(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "RDDLD")
	page := v.press(v.get("/"), "Row 1, column 2: 0 mines nearby").wantText("#message", "This 0 has no mines in the cells around it.").wantCount("[data-frame=clue]", 1)
	v.press(page, "Walk there: 4\u00a0moves")
	v.wantRoute("42", "RDDLDURUU")
	v.post("/walk?format=json", "cell=1,2").wantStatus(200)
	v.post("/walk?format=json", "cell=5,5").wantRefusal(409, "not_visited")
	v.post("/walk?format=json", "cell=0,1").wantRefusal(400, "bad_cell")
	v.post("/walk?format=json", "cell=1,1&after=R").wantRefusal(409, "stale")
	v.wantRoute("42", "RDDLDURUU")
}

func TestAWalkThatWouldEndTheGameIsRefused(t *testing.T) {
	v := newVisitor(t)
	v.walk("7-5x5-0-8", "DDDD")
	v.get("/b/7-5x5-0-8?cell=1,1").wantText("#message", "would use up your moves").wantCount("#walk", 0)
	v.get("/b/7-5x5-0-8?cell=4,1").wantText("#message", "would lose the game").wantCount("#walk", 1)
	equal(t, "route", v.post("/walk?format=json", "cell=1,1").wantRefusal(409, "too_far").Route, "DDDD")
	equal(t, "route", v.post("/walk?format=json", "cell=2,1").state().Route, "DDDDUUU")
}

func TestAWalkGoesToPaleGrassBesideTheTrail(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "DDDD")
	page := v.press(v.get("/"), "Row 1, column 2: always clear").wantText("#message", "That cell is pale, so it is safe.")
	v.press(page, "Walk there: 5\u00a0moves")
	v.wantRoute("42", "DDDDUUUUR")
	equal(t, "route", v.post("/walk?format=json", "cell=4,2").wantStatus(200).state().Route, "DDDDUUUURLDDDR")
}

func TestAWalkGoesToNoOtherNewCell(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", ontoMine[:5])
	v.post("/flag", "cell=1,2")
	// These are a mine beside the trail, and pale cells that share no side with it.
	for _, cell := range []string{"4,4", "1,3", "10,10"} {
		v.post("/walk?format=json", "cell="+cell).wantRefusal(409, "not_visited")
	}
	v.post("/walk?format=json", "cell=1,2").wantRefusal(409, "flagged")
	v.wantRoute("42", ontoMine[:5])
}

func TestAWalkMayReachTheGoalOnTheLastMove(t *testing.T) {
	const board = "7-5x5-0-10"
	v := newVisitor(t)
	v.walk(board, "DDDDRRRL")
	v.press(v.get("/b/"+board+"?cell=5,5"), "Walk there: 2\u00a0moves").wantText("#headline", "You won!")
	equal(t, "games won", v.stats().Won, 1)
}

func TestAMineWithNoMineAroundItTurnsNoGrassPale(t *testing.T) {
	v := newVisitor(t)
	v.walk("261229003", "RRRRRRRRR")
	const pale = "[data-is~=pale]"
	before := v.get("/b/261229003").find(pale).Length()
	equal(t, "status", v.walk("261229003", "D").Status, "hit_mine")
	if after := v.get("/b/261229003").find(pale).Length(); before == 0 || after != before {
		t.Errorf("%d cells were pale, and then %d", before, after)
	}
}
