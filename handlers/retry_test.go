package handlers_test

import "testing"

func TestCarryOnResumesAsAReplay(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", ontoMine)
	review := v.get(v.current().link("Review"))
	v.press(review, "Carry on")
	v.press(review, "Carry on").wantText("#moves", "5").wantText("#about", "replay").wantCount(".notice, #error", 0)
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

func TestCarryOnKeepsAGameUnderWayAndSaysWhatAReplayIs(t *testing.T) {
	v := newVisitor(t).havingWon()
	v.walk("42", "DDR")
	review := v.get("/b/42/review?route=" + ontoMine)
	v.press(review, "Carry on").wantText("#alert", "still open").wantText("#moves", "3")
	v.walk("42", ontoMine[3:])
	v.press(review, "Carry on").wantText("#message", "This is a replay")
	v.post("/flag", "cell=4,4&on=0") // Carrying on has flagged the mine.
	v.walk("42", "R")
	v.current().wantText("#result", "6 moves replay")
}

func TestCarryOnAsksBeforeSpendingAnUnplayedBoard(t *testing.T) {
	v := newVisitor(t).at("2026-12-25 12:00Z")
	board, route := v.daily("2026-12-25")
	review := "/b/" + board + "/review?route=" + route + "&step="
	v.press(v.get(review+"1"), "Start again").wantText("#moves", "0").wantCount(".notice, #error", 0)
	asked := v.press(v.get(review+"4"), "Carry on").wantText("#alert", "not played this board yet").wantText("#moves", "0")
	asked.wantText("#status", "not played this board yet")
	v.post("/retry?format=json", "keep=1&from="+route[:3]).wantRefusal(409, "under_way")

	other := v.visitor()
	other.get("/b/" + board)
	other.press(asked, "Carry on anyway").wantText("#moves", "3").wantText("#message", "This is a replay")

	v.walk(board, route)
	v.wantStreak(1, 1)
}

func TestCarryOnKeepsTheNotesAndFlagsTheMine(t *testing.T) {
	v := newVisitor(t)
	v.post("/flag", "board=42&cell=9,1")
	v.post("/mark", "cell=1,9")
	v.walk("42", ontoMine)
	v.press(v.current().wantText("#headline", "You lost."), "Carry on").wantText("#message", "This is a replay")
	v.wantRoute("42", ontoMine[:5])
	equal(t, "notes", v.get("/?format=json").notes(), "{[[4 4] [9 1]] [[1 9]]}")
	v.post("/move?format=json", "dir=r").wantRefusal(409, "flagged")
	equal(t, "stats", v.stats(), stats{Played: 1})

	equal(t, "notes without notes=1", v.post("/retry?format=json", "from=DD").notes(), "{[] []}")
}

func TestAnAttemptBegunPartOfTheWayEarnsOneStar(t *testing.T) {
	v, route := newVisitor(t), parRoute("42")
	for _, fields := range []string{"", "&notes=1"} {
		v.post("/retry", "board=42&from="+route[:1]+fields)
		v.walk("42", route[1:])
		equal(t, "stars", v.starsOn("42"), "1")
		v.current().wantText("#stars", "Not played from the start")
	}
	v.post("/retry", "")
	v.walk("42", route)
	equal(t, "stars from the start", v.starsOn("42"), "3")
}

func TestAnEmptyFromIsAPlainTryAgain(t *testing.T) {
	v := newVisitor(t)
	v.post("/mark", "board=42&cell=1,9")
	v.walk("42", ontoMine)
	equal(t, "notes", v.post("/retry?format=json", "notes=1&from=").notes(), "{[] []}")
	v.walk("42", parRoute("42"))
	equal(t, "stars", v.starsOn("42"), "3")
}
