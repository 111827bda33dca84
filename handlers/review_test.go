package handlers_test

import (
	"fmt"
	"net/url"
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
	end := v.get(v.current().link("Review")).wantText("#message", "Move 6, right: gamble.", "It hit a mine.").wantCount(".strip i", 6)
	end.wantCount(`[data-is~=played][aria-label^="Row 4, column 4: unvisited, 67% risk"]`, 1).wantCount(".field [data-is~=target]", 1)

	v.follow(end, "#back").wantText("#message", "Move 5, right: safe.").wantCount(".strip i:nth-child(5)[data-current]", 1).wantCount(".field [data-is~=target], [data-is~=odds]", 0)
	v.follow(v.follow(end, "#back"), "#forward").wantText("#message", "Move 6").wantCount(".strip i:last-child[data-current]", 1)
	end.wantCount("#forward[aria-disabled]", 1).wantCount(".strip a", 0)

	par := v.get(end.link("Show the par route")).wantCount(".strip [data-verdict=safe]", 34).wantText("#message", "Move 34")
	v.get(par.link("Show the played route")).wantCount(".strip i", 6)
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
		"route=DDL":          "step 3 is not legal",
		"route=DDxD":         "step 3 is “X”",
		"route=DD+%5B1+2%5D": "step 3 is “1”",
		"route=D、x、D":        "step 2 is “x”",
		"route=DD&step=3":    "from 0 to 2",
		"route=DD&step=x":    "from 0 to 2",
	} {
		v.get("/b/42/review?"+query).wantStatus(400).wantText("#alert, #problem", want)
	}
}

// typeRoute sends a text from the box in Help.
func (v *visitor) typeRoute(text string) reply {
	v.t.Helper()
	box := v.get("/class?board=42").find("form:has([name=route])")
	fields := url.Values{"route": {text}}
	for _, input := range box.Find("input").EachIter() {
		fields.Set(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	return v.get(box.AttrOr("action", "") + "?" + fields.Encode())
}

func TestARouteIsNeverCutAtAnOddMark(t *testing.T) {
	v := newVisitor(t)
	for _, text := range []string{"D -> D -> R", "down | down | right", "D|D|R", "D、D、R", "D [D R]", "D[D R]", "D & D & R", `D\D\R`, "D`D`R", `D"D"R`, "r =\r\n\r\n    'DDR'"} {
		v.typeRoute(text).wantStatus(200).wantCount(".strip i", 3).wantCount("#error", 0)
		equal(t, text, v.get("/b/42/review?format=json&route="+url.QueryEscape(text)).state().Route, "DDR")
	}
}

func TestMarkupOnALinkToAListOfMovesIsDropped(t *testing.T) {
	v := newVisitor(t)
	for _, list := range []string{"DDR", "D,D,R", "down,down,right", "d d r"} {
		for _, markup := range []string{"</a>", `">x`, "|label", "[/url]", ")."} {
			v.get("/b/42/review?route="+url.QueryEscape(list+markup)).wantStatus(200).wantCount(".strip i", 3)
		}
	}
}

func TestARefusedRouteComesBackInItsBox(t *testing.T) {
	v := newVisitor(t)
	// On the end of a link, most of these would be a chat's markup.
	for text, want := range map[string]string{
		"DDR|north": "step 4 is “north”", "DDR。次は": "step 4 is “次は”", "DD</textarea>": "step 3 is “textarea”", "down,\nleft!": "step 2 is not legal",
	} {
		page := v.typeRoute(text).wantStatus(400).wantText("#alert", want)
		equal(t, "the box", page.find("textarea[aria-invalid]").Text(), text)
		equal(t, "the box in German", v.get(page.link("Deutsch")).wantStatus(400).find("textarea").Text(), text)
		v.get("/help?lang=en")
	}
	long := strings.Repeat("down,up,", 30) + "north"
	v.get("/b/042/review?route="+long).wantStatus(400).wantText("#alert", "step 61").wantText("textarea", long)
}

func TestARouteThatGoesOnIsReviewedToTheEndOfTheGame(t *testing.T) {
	v := newVisitor(t)
	for route, moves := range map[string]int{ontoMine + "DD": 6, winning + "U": 18, outOfMoves + "R": 40, strings.Repeat("RL", 500): 40} {
		for _, link := range []string{"/b/42/review?route=" + route, "/b/042/review?route=" + route} {
			v.get(link).wantStatus(200).wantCount(".strip i", moves).wantText("#alert", fmt.Sprintf("ended on move %d,", moves))
			v.get(link+"&format=json").wantRefusal(400, "bad_route")
			v.get(link + "&format=text").wantStatus(400)
		}
	}
}
