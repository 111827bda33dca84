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
