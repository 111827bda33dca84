package handlers_test

import (
	"regexp"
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
