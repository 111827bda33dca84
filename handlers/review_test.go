package handlers_test

import (
	"fmt"
	"strings"
	"testing"
)

// follow takes the link with an id.
func (v *visitor) follow(page reply, selector string) reply {
	v.t.Helper()
	return v.get(page.wantCount(selector+"[href]", 1).find(selector).AttrOr("href", ""))
}

func TestAReviewStepsByLinks(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", ontoMine)
	end := v.get(v.get("/").link("Review")).wantText("#message", "Move 6, right: gamble.", "It hit a mine.").wantCount(".strip a", 6)
	end.wantCount(`[data-is~=played][aria-label^="Row 4, column 4: unvisited, 67% risk"]`, 1).wantCount(".field [data-is~=target]", 1)

	v.follow(end, "#back").wantText("#message", "Move 5, right: safe.").wantText("#moves", "4").wantCount(".field [data-is~=target], [data-is~=odds]", 0)
	v.get(end.find(".strip a").Eq(1).AttrOr("href", "")).wantText("#moves", "1").wantCount("ol [aria-current]", 1)

	par := v.get(end.link("Show the par route")).wantCount("ol [data-verdict=safe]", 34).wantText("#moves", "33")
	v.get(par.link("Show the played route")).wantCount(".strip a", 6)
}

func TestAReviewOfALiveRouteSpoilsNothingAndNeedsNoSession(t *testing.T) {
	v := newVisitor(t)
	page := v.get("/b/42/review?route=ddr").wantCount("[data-is~=mine]", 0).wantCount(`a:contains("par route")`, 0)
	equal(t, "cookies", page.header.Get("Set-Cookie"), "")
	equal(t, "rows of mines", len(v.get("/b/42/review?route=DDR&format=json").state().Mines), 0)
	v.get("/b/42/review?route=DDR&par=1&format=json").wantRefusal(400, "no_par_route")
	v.get("/b/42/review").wantStatus(200).wantText("#message", "The start.")
}

func TestAReviewInOtherFormats(t *testing.T) {
	v := newVisitor(t)
	r := v.get("/b/042/review?format=json&route=" + ontoMine)
	equal(t, "status", r.state().Status, "hit_mine")
	steps := decode[struct {
		Steps []struct {
			Dir, Verdict string
			Risk         float64
		}
	}](r).Steps
	equal(t, "steps", fmt.Sprintf("%d, from %.2f to %.2f", len(steps), steps[0].Risk, steps[5].Risk), "6, from 0.00 to 0.67")
	equal(t, "the first", steps[0].Dir+" "+steps[0].Verdict, "down safe")
	equal(t, "windows", strings.Count(v.get("/b/42/review?format=text&route="+ontoMine).body, "game_window ="), 6)
}

func TestABadRouteNamesTheStep(t *testing.T) {
	v := newVisitor(t)
	for query, want := range map[string]string{
		"route=DDL":                          "step 3 is not legal",
		"route=DDxD":                         "step 3 is 'X'",
		"route=" + outOfMoves + "R":          "step 41 is not legal",
		"route=" + strings.Repeat("RL", 500): "step 201 is too many",
		"route=DD&step=3":                    "from 0 to 2",
		"route=DD&step=x":                    "from 0 to 2",
	} {
		v.get("/b/42/review?"+query).wantStatus(400).wantText("#problem", want)
	}
}
