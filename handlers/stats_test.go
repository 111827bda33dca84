package handlers_test

import (
	"strings"
	"testing"
)

type stats struct {
	Played, Won, Streak int
	Clean               int `json:"clean_wins"`
	Fewest              int `json:"fewest_moves"`
	BestStreak          int `json:"best_streak"`
}

func (v *visitor) stats() stats { return decode[stats](v.get("/stats?format=json")) }

func TestStatsBeginEmpty(t *testing.T) {
	v := newVisitor(t)
	v.get("/stats").wantText("main", "None yet").wantCount(".chart", 0)
	for format, want := range map[string]string{"json": `"fewest_moves":null`, "text": "fewest_moves = []"} {
		if body := v.get("/stats?format=" + format).body; !strings.Contains(body, want) {
			t.Errorf("no %s in %s", want, body)
		}
	}
}

func TestOnlyFirstAttemptsCount(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "RL"+winning)
	v.post("/retry", "")
	v.walk("42", winning)
	equal(t, "after a win with guesses and a replay", v.stats(), stats{Played: 1, Won: 1, Fewest: 20})

	v.walk("7-5x5-0-8", "DDDDRRRR")
	v.post("/hint", "board=8-5x5-0-8")
	v.walk("8-5x5-0-8", "DDDDRRRR")
	equal(t, "after two small wins, one with a hint", v.stats(), stats{Played: 3, Won: 3, Clean: 1, Fewest: 20})

	v.post("/retry", "board=1")
	v.walk("1", "D")
	equal(t, "games played with one live", v.stats().Played, 3)
	for range 2 {
		v.post("/retry", "")
		v.walk("1", "D")
	}
	equal(t, "games played after giving one up", v.stats().Played, 4)
	v.pushOutEveryGame()
	equal(t, "games played after a live one is pushed out", v.stats().Played, 4)
}

func TestStatsShowLevelsAndProgress(t *testing.T) {
	v := newVisitor(t).at("2026-12-01 12:00Z")
	v.walk("2", "RL")
	v.winAtPar(v.get("/b/2"))
	v.at("2026-12-25 12:00Z").winAtPar(v.get("/b/50017"))
	v.walk("42", winning)
	v.walk("7", outOfMoves)
	v.walk("1", outOfMoves)
	page := v.get("/stats").wantText("#levels", "Easy22", "Medium11", "Hard10", "Other10")
	page.wantCount("#progress [role=img]", 2).wantCount(`[aria-label="1 December 2026: 2 over par"], [aria-label="25 December 2026: par"]`, 2)
	page.wantText(".figures", "Fewest moves on a classic board, with no guess or hint22", "luck or hints allowed18")
	if body := v.get("/stats?format=json").body; !strings.Contains(body, `"fewest_clean_moves":22,"levels":{"easy":{"played":2,"won":2},"expert":{"played":0,"won":0},"hard":{"played":1,"won":0}`) {
		t.Error(body)
	}
}

func TestTheListAgreesWithTheTotals(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", ontoMine)
	v.pushOutEveryGame()
	v.walk("1", "DD")
	v.post("/retry", "")
	v.walk("1", "R")
	v.post("/retry", "board=2&from=RD")
	v.post("/flag", "board=3&cell=5,5")
	equal(t, "played", v.stats().Played, 2)
	page := v.get("/stats").wantText("main", "1 more game is in the totals").wantCount(`.saved [href="/b/3"]`, 0)
	page.wantText(".saved", "Given up after 2 moves · replayed since", "2 moves so far, on a replay")
}

func TestStatsChartWinsAndListGames(t *testing.T) {
	v := newVisitor(t)
	v.walk("1", "DD")
	v.walk("42", winning)
	page := v.get("/stats").wantCount(`.chart [aria-label="1 win in 18 moves"]`, 1).wantCount(".saved", 2)
	v.get(page.link("Resume")).wantText("#moves", "2")
	v.get(page.link("Review")).wantCount(".strip i", 18)
}
