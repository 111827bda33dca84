package handlers_test

import "testing"

func TestTryFromHereResumesAsAReplay(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", ontoMine)
	review := v.get(v.get("/").link("Review"))
	v.press(review, "Try from here")
	v.press(review, "Try from here").wantText("#moves", "5").wantText("#about", "replay").wantCount(".notice", 0)
	v.walk("42", "D")
	equal(t, "stats", v.stats(), stats{Played: 1})
	for _, from := range []string{ontoMine, "U", "north"} {
		v.post("/retry?format=json", "from="+from).wantRefusal(400, "bad_route")
	}

	friend := newVisitor(t)
	friend.post("/retry", "board=42&from="+winning[:17])
	friend.walk("42", "R")
	equal(t, "stats after a replay alone", friend.stats(), stats{})
}

func TestTryFromHereKeepsAGameUnderWayAndSaysWhatAReplayIs(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "DDR")
	review := v.get("/b/42/review?route=" + ontoMine)
	v.press(review, "Try from here").wantText("#message", "under way").wantText("#moves", "3")
	v.walk("42", ontoMine[3:])
	v.press(review, "Try from here").wantText("#message", "This is a replay")
	v.walk("42", "R")
	v.get("/").wantText("#result", "6 moves, replay")
}
