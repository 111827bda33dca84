package handlers_test

import (
	"strconv"
	"testing"
)

func TestThirtyFinishedGamesOutlastAnyNumberBarelyBegun(t *testing.T) {
	v := newVisitor(t)
	for seed := range 30 {
		v.walk(strconv.Itoa(4_000_000_000+seed), outOfMoves)
	}
	for seed := range 150 {
		v.walk(strconv.Itoa(seed), "D")
	}
	for seed := range 30 {
		v.wantRoute(strconv.Itoa(4_000_000_000+seed), outOfMoves)
	}
	v.get("/stats").wantText("main", "what you earned in them stays")
}

func TestAForgottenLossIsStillSpent(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", ontoMine)
	v.pushOutEveryGame()
	v.wantRoute("42", "")
	v.walk("42", winning)
	equal(t, "stats", v.stats(), stats{Played: 1})
	v.get("/stats").wantText(".saved", "Won in 18 moves, on a replay")
}

func TestTheFirstAttemptIsWhatIsListedAndShared(t *testing.T) {
	v := newVisitor(t)
	link := v.walk("42", "RL"+winning).ChallengeURL
	v.get(v.post("/retry", "").link("Share")).wantText("#share", "Crossed in 20 moves", link)
	v.get("/stats").wantText(".saved", "Won in 20 moves")
	equal(t, "the link after a replay", v.walk("42", winning).ChallengeURL, link)

	v.walk("1", "DD")
	v.post("/retry", "")
	v.get("/stats").wantText(".saved", "Given up after 2 moves")
}
