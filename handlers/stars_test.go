package handlers_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/solver"
)

// parRoute wins a board with three stars.
func parRoute(id string) string {
	board, _ := game.ParseBoardID(id)
	par, _ := solver.Par(board.Field())
	return string(par)
}

// field is one field of a JSON reply as it was written, or empty if it is missing.
func (r reply) field(name string) string {
	r.t.Helper()
	return string(decode[map[string]json.RawMessage](r)[name])
}

func (v *visitor) starsOn(board string) string {
	v.t.Helper()
	return v.get("/b/" + board + "?format=json").field("stars")
}

func TestAnEndingGivesItsStarsAndSaysWhatCostTheRest(t *testing.T) {
	for name, c := range map[string]struct {
		hint               bool
		route, stars, says string
		leadsTo            string
	}{
		"flawless": {false, parRoute("42"), "3", "No wasted move", ""},
		"a detour": {false, "RL" + parRoute("42"), "2", "Move 2 was a detour", "Move 2, left: detour."},
		"a guess":  {false, winning, "1", "Move 8 was a guess", "Move 8, down: gamble."},
		"a hint":   {true, parRoute("42"), "1", "You took a hint", ""},
	} {
		t.Run(name, func(t *testing.T) {
			v := newVisitor(t)
			if c.hint {
				v.post("/hint", "board=42")
			}
			v.walk("42", c.route)
			equal(t, "stars", v.starsOn("42"), c.stars)
			page := v.current().wantText("#stars", c.says).wantText("#status", c.stars+" of 3 stars").wantCount("#stars li", 3)
			page.wantCount("#stars [data-earned]", int(c.stars[0]-'0'))
			if c.leadsTo != "" {
				v.follow(page, "#stars a").wantText("#message", c.leadsTo)
			}
		})
	}
}

func TestALossHasNoStarAndABoardWithNoLevelHasNoneToGive(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", ontoMine)
	equal(t, "after a loss", v.starsOn("42"), "0")
	v.walk("1", outOfMoves)
	equal(t, "with no level", v.starsOn("1"), "null")
}

func TestNothingShowsStarsDuringPlay(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", winning[:17])
	equal(t, "the state's stars", v.starsOn("42"), "")
	for _, link := range []string{"/b/42", "/b/42/share", "/b/42/review?route=" + winning[:17]} {
		v.get(link).wantCount("main .star", 0)
	}
	v.get("/b/42").wantCount(".strip", 0)
	equal(t, "the stats' stars", v.get("/stats?format=json").field("stars"), "[0,0,0]")
}

func TestStatsCountTheStarsOfFirstAttempts(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", winning)
	v.post("/retry", "")
	v.walk("42", parRoute("42"))
	v.walk("2", parRoute("2"))
	v.walk("50017", parRoute("50017"))
	equal(t, "stars", v.get("/stats?format=json").field("stars"), "[1,0,2]")
	v.get("/stats?format=text").wantText("body", "best_streak = 0 stars = [1 0 2]")
}

func TestATableRanksByStarsAndGivesAReplayNone(t *testing.T) {
	v := newVisitor(t)
	link := v.paste(strings.Join([]string{
		sentBy(t, "Lucky", winning), sentBy(t, "Again", parRoute("42"), "/move?dir=d", "/retry"), sentBy(t, "Lost", ontoMine),
		sentBy(t, "Slow", "RL"+parRoute("42")), sentBy(t, "Sure", parRoute("42")),
	}, " ")).url.String()
	var rows []string
	for _, row := range decode[struct{ Results []map[string]json.RawMessage }](v.get(link + "&format=json")).Results {
		rows = append(rows, string(row["name"])+string(row["stars"]))
	}
	equal(t, "names and stars", strings.Join(rows, " "), `"Sure"3 "Slow"2 "Lucky"1 "Lost"0 "Again"null`)
	v.get(link).wantCount("#results .stars", 3)
	v.get(link+"&format=text").wantText("body", `attempt name stars 1 won 34 0 0 1 "Sure" 3`, `"Lost" 0`, `"Again" []`)
}

type reviewed struct {
	Key   int
	Steps []struct{ Effort, Better string }
}

func TestAReviewJudgesTheRouteAlone(t *testing.T) {
	v := newVisitor(t)
	v.post("/hint", "board=42")
	v.walk("42", parRoute("42"))
	for route, want := range map[string]string{parRoute("42"): "3", winning: "1", ontoMine: "0", "DD": "null"} {
		equal(t, route, v.get("/b/42/review?format=json&route="+route).field("stars"), want)
	}
	v.get(v.current().link("Review")).wantCount("#route-stars", 0)
	v.follow(v.typeRoute(parRoute("42")), "#back").wantCount("#route-stars .earned", 3)
	equal(t, "the key of a route with no mistake", v.get("/b/42/review?format=json&route=DD").field("key"), "null")
}

func TestEachStepHasItsEffortAndAMistakeItsBetterWay(t *testing.T) {
	got := decode[reviewed](newVisitor(t).get("/b/42/review?format=json&route=RL" + winning))
	var efforts []string
	for i, step := range got.Steps {
		efforts = append(efforts, step.Effort)
		if mistake := i == 1 || step.Effort == ""; step.Better != "" && !mistake {
			t.Errorf("move %d was no mistake, but %s was better", i+1, step.Better)
		}
	}
	equal(t, "efforts", strings.Join(efforts, ","), "free,back,free,free,free,free,free,free,free,,single,single,free,free,free,,pair,single,free,free")
	equal(t, "better than the step back", got.Steps[1].Better, "down")
	equal(t, "the key, which is the riskier gamble", got.Key, 10)
	equal(t, "better than that gamble", got.Steps[9].Better, "right")
}

func TestTheReviewOfThreeStarsOpensOnTheBestDeduction(t *testing.T) {
	v := newVisitor(t)
	v.walk("50017", parRoute("50017"))
	link := v.current().wantText(".praise", "from numbers together").link("Review")
	got := decode[reviewed](v.get(link + "&format=json"))
	equal(t, "the key", got.Key, 1+slices.IndexFunc(got.Steps, func(s struct{ Effort, Better string }) bool { return s.Effort == "pair" }))
	v.get(link).wantText("#message", "was the best deduction").wantCount(".field [data-is~=clue]", 2)
}

func TestHintsWinFromTheKeyMomentOfAWanderersLoss(t *testing.T) {
	for _, c := range []struct {
		board, route string
		tooLate      int
	}{
		{"44042158", "RRDUDLLRLRDUDLRURUDRDRULDRRUDR", 29},
		{"62125412", "RDRDLULURDRDDLLRRRRDULUDRUDDRURDLLDDLRUU", 32},
	} {
		v, link := newVisitor(t), "/b/"+c.board+"/review?step=key&route="+c.route
		v.walk(c.board, "D")
		v.post("/retry", "") // The mine is never hit here, so hints know no more than the review.
		got := decode[reviewed](v.get(link + "&format=json"))
		if got.Key == 0 || got.Key >= c.tooLate {
			t.Fatalf("board %s: the key moment is move %d", c.board, got.Key)
		}
		v.press(v.get(link).wantText("#more", "Why?"), "Carry on")
		now := v.get("/?format=json").state()
		for now.Status == "playing" {
			dir := decode[hinted](v.post("/hint?format=json", "").wantStatus(200)).Hint.Dir
			if now.MovesUsed == got.Key-1 {
				equal(t, "the first hint", dir, got.Steps[got.Key-1].Better)
			}
			now = v.post("/move?format=json", "dir="+dir).state()
		}
		equal(t, "board "+c.board, now.Status, "won")
	}
}

func TestWhyOnADetourShowsBothWays(t *testing.T) {
	v := newVisitor(t)
	page := v.follow(v.get("/b/42/review?step=2&route=RL"), "#more")
	page.wantText("#message", "Why it was a detour", "goes down, and needs 17 moves", "the way taken, and needs 19")
	page.wantCount("path.better", 1).wantCount("path.taken", 1)
}

func TestWhyOnABlunderSaysWhichClaimEachPartProves(t *testing.T) {
	v := newVisitor(t)
	var claims []string
	page := v.follow(v.get("/b/42/review?route=DDDDDDRDDRRRLLLUL"), "#more")
	for ; page.url.Query().Get("proof") != "0"; page = v.follow(page, "#more") {
		claims = append(claims, page.text("#message b"))
	}
	equal(t, "claims", strings.Join(slices.Compact(claims), "; "), "Why that cell was a mine; Why the outlined cell was safe")
}

func TestAGameThatCannotBeWonIsListedAsLost(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", strings.Repeat("DU", 12))
	v.get("/stats").wantText(".saved", "Lost after 24 moves").wantCount(`a:contains("Resume")`, 0)
	equal(t, "stats", v.stats(), stats{Played: 1})
	v.press(v.current(), "Carry on")
	equal(t, "stats once it is given up", v.stats(), stats{Played: 1})
}
