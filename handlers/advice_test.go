package handlers_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAMineThatWasHitIsProvedWhileThePlayerCarriesOn(t *testing.T) {
	v := newVisitor(t)
	mine := v.walk("885411", "DRURDLDURR").Position
	v.press(v.current(), "Carry on")
	v.post("/flag", fmt.Sprintf("on=0&cell=%d,%d", mine[0], mine[1]))
	odds := func() float64 {
		return decode[struct{ Hint struct{ Odds [][]float64 } }](v.post("/hint?format=json", "")).Hint.Odds[mine[0]-1][mine[1]-1]
	}
	equal(t, "its odds", odds(), 1)
	v.post("/retry", "")
	equal(t, "they are still certain after starting again", odds() == 1, false)
}

func TestALossIsBadLuckOnlyIfNothingWasBetter(t *testing.T) {
	for _, c := range []struct{ board, route, ending, review string }{
		{"182", "RDRULLDRRDL", "Move 11 risked 85%, when 12% would have done.", "to the round cell, at 12%."},
		{"885411", "DRURDLDUR" + strings.Repeat("LR", 15) + "L", "moves were wasted.", "it wasted moves"},
		{"559603", "RDLDDDRDLRDLRDRDLRDUDUURUDLLLRUUUDDDULDU", "but no sure win.", "Even that left no sure win."},
	} {
		v := newVisitor(t)
		v.walk(c.board, c.route)
		page := v.current().wantText("#explanation", c.ending).wantCount("#carry-on", 1)
		review := v.get(page.link("Review")).wantText("#message", c.review).wantCount("[data-is~=guess], [data-is~=target]", 1)
		got := decode[reviewed](v.get(review.url.String() + "&format=json"))
		if got.Steps[got.Key-1].Better == "" || strings.Contains(page.text("main")+review.text("main"), "bad luck") {
			t.Errorf("board %s: %+v, and %s", c.board, got, page.text("#explanation"))
		}
	}
}

func TestAWrongNoteGetsItsOwnReasonBeforeTheWayOn(t *testing.T) {
	v := newVisitor(t)
	v.walk("11716-5x5-20-20", "RDLDRR")
	v.post("/mark", "cell=4,3")
	page := v.post("/hint", "").wantText("#message", "safe mark is on a mine")
	for range 9 {
		if page = v.post("/hint", ""); strings.Contains(page.text("#message"), "Clear it") {
			break
		}
	}
	page.wantCount("#r4c3[data-is~=proved-mine][data-is~=wrong]", 1).wantCount("[data-is~=target]", 0)
	v.post("/mark", "cell=4,3&on=0").wantText("#message", "There is a safe way on.")
	v.post("/flag", "cell=5,4").wantText("#message", "flag is wrong", "always clear")
	equal(t, "hints", v.get("/?format=json").field("hints_used"), "1")
}

func TestAWalkThatProvedMinesMakeFatalIsWarnedOf(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "RRRRDRLDLURR"+strings.Repeat("LR", 7))
	page := v.get("/b/42?cell=3,5").wantText("#message", "That walk would lose the game.")
	v.press(page, page.find("#walk").Text()).wantText("#message", "can no longer be won")
}
