package handlers_test

import (
	"fmt"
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

func (r reply) flags() string { return fmt.Sprint(decode[struct{ Flags [][2]int }](r).Flags) }

func TestAFlagRefusesAStepAtNoCost(t *testing.T) {
	v := newVisitor(t)
	v.post("/flag?format=json", "board=42&cell=3,6")
	equal(t, "flags", v.post("/flag?format=json", "cell=+2+,+1+&on=1").wantStatus(200).flags(), "[[2 1] [3 6]]")
	equal(t, "moves used", v.post("/move?format=json", "dir=d").wantRefusal(409, "flagged").MovesUsed, 0)
	equal(t, "flags", v.post("/flag?format=json", "cell=2,1&on=0").flags(), "[[3 6]]")
	v.walk("42", "D")
	equal(t, "flags after a retry", v.post("/retry?format=json", "").flags(), "[]")
}

func TestFlagsThatAreRefused(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "D")
	for _, cell := range []string{"", "3", "0,1", "11,1", "1,-1", "3,4,5", "a,b"} {
		v.post("/flag?format=json", "cell="+cell).wantRefusal(400, "bad_cell")
	}
	v.post("/flag?format=json", "cell=5,5&on=maybe").wantRefusal(400, "bad_on")
	v.post("/flag?format=json", "cell=1,1").wantRefusal(409, "visited")
	v.post("/flag?format=json", "cell=5,5&after=").wantRefusal(409, "stale")
	v.walk("42", ontoMine[1:])
	equal(t, "flags", v.post("/flag?format=json", "cell=5,5").wantStatus(409).flags(), "[]")
}
