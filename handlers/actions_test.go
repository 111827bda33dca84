package handlers_test

import (
	"net/http"
	"testing"
)

func TestNoMoveIsRepeated(t *testing.T) {
	v := newVisitor(t)
	old := v.get("/b/42")
	moved := v.press(old, "Move down")

	v.get(moved.url.String()).wantText("#moves", "1") // a reload
	// Back, a double click and a stale tab all send the old form again.
	v.press(old, "Move down").wantText("#alert", "out of date").wantText("#moves", "1")
	s := v.post("/move?format=json", "board=42&after=&dir=d").wantRefusal(409, "stale")
	equal(t, "the state in the refusal", s.Route, "D")
	v.post("/retry?format=json", "board=42&after=DD").wantRefusal(409, "stale")
	v.wantRoute("42", "D")
}

func TestTwoTabsPlayTwoBoards(t *testing.T) {
	v := newVisitor(t)
	one, two := v.get("/b/42"), v.get("/b/1")
	for range 2 {
		one, two = v.press(one, "Move down"), v.press(two, "Move down")
	}
	v.press(one, "Move right")
	v.wantRoute("42", "DDR")
	v.wantRoute("1", "DD")
}

func TestRefusalsSayWhyAndChangeNothing(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", ontoMine)
	v.walk("1", "D")
	for _, c := range []struct {
		form       string
		status     int
		code, says string
	}{
		{"board=1&dir=left", 409, "edge", "off the edge"},
		{"board=42&dir=left", 409, "game_over", "already over"},
		{"board=1&dir=north", 400, "bad_dir", "up, down, left or right"},
		{"board=1", 400, "bad_dir", "up, down, left or right"},
		{"board=1&dir=d&after=X", 400, "bad_after", "U, D, L and R"},
		{"board=1-99x5-0-8&dir=d", 400, "bad_board", "rows must be from 5 to 20"},
	} {
		v.post("/move?format=json", c.form).wantRefusal(c.status, c.code)
		v.post("/move", c.form).wantText("main", c.says)
	}
	v.wantRoute("42", ontoMine)
	v.wantRoute("1", "D")
}

func TestACrossSitePostIsForbidden(t *testing.T) {
	v := newVisitor(t)
	for name, value := range map[string]string{"Origin": "http://other.lan", "Sec-Fetch-Site": "cross-site"} {
		v.header = http.Header{name: {value}}
		for _, route := range []string{"/move", "/retry", "/new"} {
			v.post(route, "board=42&dir=d").wantStatus(403).wantText("#problem", "another site")
		}
	}
	v.header = http.Header{"Origin": {origin}}
	v.walk("42", "R")
	v.wantRoute("42", "R")
}

func TestADoubleClickOnCarryOnOrTryAgainIsOneClick(t *testing.T) {
	for _, c := range []struct{ board, route, button, moves string }{{"42", ontoMine, "Carry on", "5"}, {"598", outOfMoves, "Start again", "0"}} {
		v := newVisitor(t)
		v.walk(c.board, c.route)
		ended := v.current()
		once := v.press(ended, c.button).text("#message")
		twice := v.press(ended, c.button)
		equal(t, "moves after "+c.button, twice.text("#moves"), c.moves)
		equal(t, "the message after "+c.button, twice.text("#message"), once)
	}
}
