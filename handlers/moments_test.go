package handlers_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"minefield/game"
)

type judged struct {
	LostOn   *int `json:"lost_on"`
	Survival *float64
	Steps    []struct{ Verdict string }
}

func TestWordsAndPictureShowOnePosition(t *testing.T) {
	page := newVisitor(t).get("/b/17/review?route=DDR&step=2").wantText("#message", "Going right, to the outlined cell, was sure to be safe.", "Outlined: row 2, column 2.")
	page.wantCount(`[data-is~=here][aria-label^="Row 2, column 1"]`, 1).wantCount(`[data-is~=target][aria-label^="Row 2, column 2"]`, 1)
}

func TestTheMoveThatLostIsFoundOnTheRealField(t *testing.T) {
	for _, c := range []struct {
		board, route string
		lostOn, key  int
		says         string
	}{
		{"117", "DDRRDUULURDRRRRRULLLDDRRRDDRUURDUDLDLRLR", 30, 20, "a better way at move 20"},
		{"296", strings.Repeat("DU", 20), 22, 24, "a better way at move 24"},
		{"598", strings.Repeat("DU", 20), 0, 0, "no route"},
	} {
		v := newVisitor(t)
		v.walk(c.board, c.route)
		got := decode[judged](v.get("/?format=json")).LostOn
		if (got == nil) != (c.lostOn == 0) || got != nil && *got != c.lostOn {
			t.Errorf("board %s was lost on %v, want %d", c.board, got, c.lostOn)
		}
		review := v.get(v.current().wantText("#explanation", c.says).link("Review"))
		if c.key > 0 {
			review.wantText("#message", fmt.Sprint("Move ", c.key), "was shorter")
		}
	}
}

func TestWastedMovesAreMarked(t *testing.T) {
	v, route := newVisitor(t), strings.Repeat("DU", 7)+"RDRDLLRRDDRRDRRDRUULRDDRRD"
	page := v.get("/b/1337/review?step=0&route="+route).wantCount(".strip [data-verdict=detour]", 7)
	for move := 2; move <= 14; move += 2 {
		page = v.follow(page, "#later").wantText("#message", fmt.Sprintf("Move %d, up: detour.", move), "to the outlined cell, was shorter")
	}
	v.follow(page, "#back").wantText("#message", "Move 13")
}

func TestASafeWayThatNoLongerFitsIsNotBadLuck(t *testing.T) {
	v, route := newVisitor(t), strings.Repeat("DU", 12)+"DDDDDDD"
	v.walk("42", route)
	v.current().wantText("#explanation", "The last move hit a mine. You could still have won from move 8.")
	v.get("/b/42/review?route="+route).wantText("#message", "No safe way fitted in the moves left.")
	got := decode[judged](v.get("/b/42/review?format=json&route=" + route))
	equal(t, "its verdict", got.Steps[30].Verdict, "forced")
	equal(t, "lost_on, which is for running out of moves", got.LostOn, nil)
}

func TestSurvivalIsTheProductOfTheSteps(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", winning)
	for link, want := range map[string]float64{"/b/42?": 0.33, "/b/42/review?route=DDRDRR&": 0.33, "/b/42/review?route=DD&": 1} {
		equal(t, link, math.Round(*decode[judged](v.get(link + "format=json")).Survival*100)/100, want)
	}
}

func TestAMomentHasItsProofAndHidesTheMinesUntilAsked(t *testing.T) {
	v := newVisitor(t)
	page := v.get("/b/42/review?step=key&route=DDDDDDRDDRRRLLLUL").wantText("#message", "blunder").wantCount("[data-is~=mine]", 0)
	shown := v.follow(page, "#mines").wantCount("[data-is~=mine]", 10)
	v.follow(shown, "#back").wantCount("[data-is~=mine]", 10)
	proved := 0
	for page = v.follow(page, "#more"); page.url.Query().Get("proof") != "0"; page = v.follow(page, "#more") {
		proved += page.find("[data-is~=played][data-is~=proved-mine]").Length()
	}
	equal(t, "the mine was proved", proved > 0, true)
	v.get("/b/42/review?mines=1&route=DDR").wantCount("[data-is~=mine], #mines", 0)
}

func TestALostGameOffersItsReviewAtOnce(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", strings.Repeat("DU", 12))
	v.get(v.get("/").link("Review")).wantText("#message", "Move 8", "the game could still have been won")
	// This game is lost too, but nothing that its player has seen says so.
	v.walk("296", strings.Repeat("DU", 11))
	v.get("/").wantCount("#carry-on, #start-again, .notice", 0)
}

var (
	placeInLabel = regexp.MustCompile(`^Row (\d+), column (\d+)`)
	calledSafe   = regexp.MustCompile(`Outlined: row (\d+), column (\d+)`)
)

func cellIn(match []string) game.Cell {
	numbers := strings.Fields(strings.Join(match[1:], " "))
	row, _ := strconv.Atoi(numbers[0])
	col, _ := strconv.Atoi(numbers[1])
	return game.Cell{Row: row, Col: col}
}

// wantTrue checks each claim of a page against the mines, and counts them.
func (r reply) wantTrue(mines game.CellSet, claims map[string]int) {
	r.t.Helper()
	page, outlined := r.find("main"), game.Cell{}
	for mark, mined := range map[string]bool{"target": false, "proved-safe": false, "found-safe": false, "proved-mine": true, "found-mine": true, "mine": true} {
		for _, tile := range page.Find(".field [data-is~=" + mark + "]").EachIter() {
			c := cellIn(placeInLabel.FindStringSubmatch(tile.AttrOr("aria-label", "")))
			claims[mark]++
			if mines.Has(c) != mined {
				r.t.Errorf("%s marks %v as %s", r.url, c, mark)
			}
			if mark == "target" {
				outlined = c
			}
		}
	}
	says := page.Find("#message, #explanation").Text()
	if m := calledSafe.FindStringSubmatch(says); m != nil {
		claims["called safe"]++
		if cellIn(m) != outlined {
			r.t.Errorf("%s outlines %v, and says %q", r.url, outlined, says)
		}
	}
	if played := page.Find("[data-is~=played], [data-is~=fatal]"); strings.Contains(says, "that cell was a mine") {
		claims["called a mine"]++
		if !mines.Has(cellIn(placeInLabel.FindStringSubmatch(played.AttrOr("aria-label", "")))) {
			r.t.Errorf("%s says %q", r.url, says)
		}
	}
}

func TestWhateverIsCalledSafeOrMinedIsSo(t *testing.T) {
	random, claims := rand.New(rand.NewPCG(3, 4)), map[string]int{}
	v := newVisitor(t)
	for seed := range uint32(60) {
		g := game.Classic().BoardID(seed).Field().Start()
		for !g.Over() {
			// Mostly lucky, so that games get long.
			if next, err := g.Move(game.Dir("DDRRUL"[random.IntN(6)])); err == nil && (next.Status() != game.HitMine || random.IntN(3) == 0) {
				g = next
			}
		}
		mines := g.Field().Mines()
		v.walk(fmt.Sprint(seed), string(g.Route()))
		v.get(fmt.Sprintf("/b/%d?mines=%d", seed, seed%2)).wantTrue(mines, claims)
		for step := len(g.Route()); step > 0; step -= 3 {
			for proof := range 2 {
				v.get(fmt.Sprintf("/b/%d/review?route=%s&step=%d&proof=%d&mines=%d", seed, g.Route(), step, proof*(1+step%3), step%2)).wantTrue(mines, claims)
			}
		}
	}
	if len(claims) != 8 {
		t.Errorf("only these claims were met: %v", claims)
	}
}
