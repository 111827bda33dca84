package handlers_test

import (
	"fmt"
	"strings"
	"testing"
)

func (r reply) notes() string { return fmt.Sprint(decode[struct{ Flags, Marks [][2]int }](r)) }

func TestACellHasAFlagOrAMarkAndAMarkRefusesNothing(t *testing.T) {
	v := newVisitor(t)
	v.post("/flag", "board=42&cell=2,1")
	equal(t, "flags and marks", v.post("/mark?format=json", "cell=2,1").notes(), "{[] [[2 1]]}")
	v.post("/mark", "cell=3,6")
	equal(t, "clearing a flag that is not there", v.post("/flag?format=json", "cell=3,6&on=0").notes(), "{[] [[2 1] [3 6]]}")
	equal(t, "a flag over a mark", v.post("/flag?format=json", "cell=3,6").notes(), "{[[3 6]] [[2 1]]}")
	equal(t, "after a step onto the mark", v.post("/move?format=json", "dir=d").wantStatus(200).notes(), "{[[3 6]] []}")
	v.post("/mark?format=json", "cell=1,1").wantRefusal(409, "visited")
	v.post("/mark", "cell=5,5")
	equal(t, "after a retry", v.post("/retry?format=json", "").notes(), "{[] []}")
}

func TestMarksAreSetWithoutTheScript(t *testing.T) {
	v := newVisitor(t)
	page := v.press(v.get("/b/42"), "Safe").wantText("#message", "Safe mode")
	page = v.press(page, "Row 3, column 4: unvisited").wantCount("[data-is~=marked]", 1)
	page = v.press(page, "Row 3, column 4: unvisited, marked safe").wantCount("[data-is~=marked]", 0)
	v.press(page, "Safe").wantCount("[data-noting]", 0)
}

func TestAWalkTakesTheShortestWayAlongTheTrail(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "RDDLD")
	page := v.press(v.get("/"), "Row 1, column 2: 0 mines nearby").wantText("#message", "row 1, column 2 holds no mines").wantCount("[data-frame=first]", 1)
	v.press(page, "Walk there: 4\u00a0moves")
	v.wantRoute("42", "RDDLDURUU")
	v.post("/walk?format=json", "cell=1,2").wantStatus(200)
	v.post("/walk?format=json", "cell=2,1").wantRefusal(409, "not_visited")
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

func TestTheMeterShowsTheMovesToSpare(t *testing.T) {
	v := newVisitor(t)
	v.get("/b/42").wantText("#spare", "22 spare")
	v.walk("42", strings.Repeat("RL", 10))
	v.get("/").wantText("#spare[data-low]", "2 spare").wantText("#status", "2 moves to spare")
}
