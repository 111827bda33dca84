package handlers_test

import (
	"fmt"
	"testing"
)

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
