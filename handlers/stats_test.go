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

func TestStatsChartWinsAndListGames(t *testing.T) {
	v := newVisitor(t)
	v.walk("1", "DD")
	v.walk("42", winning)
	page := v.get("/stats").wantCount(`.chart [aria-label="1 win in 18 moves"]`, 1).wantCount(".saved", 2)
	v.get(page.link("Resume")).wantText("#moves", "2")
	v.get(page.link("Review")).wantCount(".strip a", 18)
}
