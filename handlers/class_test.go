package handlers_test

import (
	"net/url"
	"regexp"
	"strings"
	"testing"
)

func TestTheClassPageIsAboutTheBoardThatLedToIt(t *testing.T) {
	v := newVisitor(t)
	v.get("/class").wantText("#matlab", "rng(42, ")
	help := v.get(v.get("/b/7-6x13-25-50").link("Help")).wantCount("#matlab, textarea", 0)
	v.get("/b/1")
	page := v.get(help.link("For a class")).wantText("#matlab", "rng(7, 'twister'); mines = rand(6, 13) > 75 / 100;").wantText("main", "6×13", "50 moves")
	equal(t, "the QR code", v.scan(page), origin+"/b/7-6x13-25-50")
	page.wantCount(`form[action="/b/7-6x13-25-50/review"], [href="/standings"]`, 2)
	v.get("/class").wantText("#matlab", "rng(1, ")
	v.get("/class?board=x").wantStatus(400).wantText("#problem", "no such board")
}

func TestTheClassPagesRequestPlaysAMove(t *testing.T) {
	v := newVisitor(t)
	request := regexp.MustCompile(`-d "(.+)" "(.+)"`).FindStringSubmatch(v.get("/class?board=7").text("#program"))
	s := v.post(request[2], request[1]).wantStatus(200).state()
	equal(t, "the game", s.Board+" "+s.Route, "7 D")
}

func TestTheMatrixStaysOnUntilItIsTurnedOff(t *testing.T) {
	v := newVisitor(t)
	page := v.get(v.get("/class?board=7-5x5-0-20").link("as a matrix"))
	page = v.pressAll(page, "DR").wantText("#matrix", "0 -1 -1 -1 -1 0 100 -1").wantText("#message", "game_window", "nearby_mines = 0")
	page = v.press(v.pressAll(page, "DDDRRR"), "Next").wantText("#matrix", "100 -1")
	v.get("/learn/1").wantCount("#matrix", 0)
	v.get(page.link("Show the field, not numbers")).wantCount("#matrix", 0)
	v.get("/b/42").wantCount("#matrix", 0)
}

func TestALongTranscriptIsPostedAndLeadsToALinkOfItsMoves(t *testing.T) {
	v := newVisitor(t)
	v.get("/class").wantCount(`form[method=post][action$="/review"]`, 1).wantText("#program-name", "/name")
	transcript := ">> walk_the_field(42);\r\n>> r\r\n\r\nr =\r\n" + strings.Repeat(" ", 20_000) + "'" + winning + "'\r\n>> "
	equal(t, "the link", v.post("/b/42/review", "route="+url.QueryEscape(transcript)).wantStatus(200).url.RequestURI(), "/b/42/review?route="+winning+"&typed=1")
	equal(t, "moves at the prompt", v.get("/b/42/review?format=json&route=>>+DDR").state().Route, "DDR")
	v.post("/b/42/review", "route=down+up+up").wantStatus(400).wantText("textarea", "down up up")
}
