package handlers_test

import (
	"strings"
	"testing"
)

func TestJSONHasExactlyTheContractsFields(t *testing.T) {
	v := newVisitor(t)
	v.get("/b/7-5x5-0-8")
	equal(t, "reply", v.post("/move?format=json", "dir=+Down+").body, `{"board":"7-5x5-0-8",`+
		`"game_window":[[0,-1,-1,-1,-1],[100,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1]],`+
		`"my_position":[2,1],"nearby_mines":0,"moves_used":1,"max_moves":8,"route":"D","status":"playing",`+
		`"flags":[],"marks":[],"par":8,"level":"easy","hints_used":0}`+"\n")
}

func TestAnEndedGameAddsItsMines(t *testing.T) {
	s := newVisitor(t).walk("42", ontoMine)
	equal(t, "status", s.Status, "hit_mine")
	equal(t, "position", s.Position, [2]int{4, 4})
	equal(t, "the mine", s.Mines[3][3], 1)
	equal(t, "its neighbour", s.Mines[3][2], 0)
	equal(t, "the first number", s.Numbers[0][0], 0.3745401188473625)
}

func TestTheSnapshotIsACommandWindow(t *testing.T) {
	v := newVisitor(t)
	v.walk("7-5x5-0-8", "D")
	equal(t, "snapshot", v.get("/?format=text").body, `game_window =

     0    -1    -1    -1    -1
   100    -1    -1    -1    -1
    -1    -1    -1    -1    -1
    -1    -1    -1    -1    -1
    -1    -1    -1    -1    -1

moves_used = 1

nearby_mines = 0

`)
	v.walk("7-5x5-0-8", "DDDRRRR")
	ended := v.post("/move?format=text", "dir=u").wantStatus(409).body
	for _, want := range []string{"mines =\n", "mine_probabilities =\n\n    0.0763", "You won!", "Error (game_over)"} {
		if !strings.Contains(ended, want) {
			t.Errorf("no %q in\n%s", want, ended)
		}
	}
}

func TestAcceptChoosesTheFormat(t *testing.T) {
	v := newVisitor(t)
	for accept, want := range map[string]string{
		"":                                "text/html",
		"*/*":                             "text/html",
		"application/*":                   "application/json",
		"text/html;q=0.1, */*":            "application/json",
		"text/*;q=0.9, text/html;q=0":     "text/plain",
		"Application/JSON; charset=UTF-8": "application/json",
		"image/png":                       "text/html",
		"text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2": "text/html",
		"text/plain":                           "text/plain",
		"application/json, text/plain, */*":    "application/json",
		"text/html;q=0.5, application/json":    "application/json",
		"text/html,application/xml;q=0.9, */*": "text/html",
	} {
		v.header.Set("Accept", accept)
		got, _, _ := strings.Cut(v.get("/b/42").header.Get("Content-Type"), ";")
		equal(t, "the type for "+accept, got, want)
	}
	v.get("/b/42?format=xml").wantStatus(400).wantText("#problem", "html, json, text")
}

func TestBodiesAreForms(t *testing.T) {
	v := newVisitor(t)
	v.send("POST", "/move?format=json", "application/json", strings.NewReader(`{"dir":"d"}`)).wantRefusal(415, "not_a_form")
	v.post("/move?format=json", "board=42&dir=%zz").wantRefusal(400, "bad_form")

	parts := "--x\r\nContent-Disposition: form-data; name=dir\r\n\r\ndown\r\n--x--\r\n"
	moved := v.send("POST", "/move?format=json&board=42", "multipart/form-data; boundary=x", strings.NewReader(parts))
	equal(t, "route", moved.state().Route, "D")
	equal(t, "route", v.send("POST", "/retry?format=json", "", nil).wantStatus(200).state().Route, "")
}

func TestAPostWithNoBoardMentionsTheCookieJar(t *testing.T) {
	if s := newVisitor(t).post("/move?format=json", "dir=d").wantRefusal(400, "no_board"); !strings.Contains(s.Error, "cookie jar") {
		t.Error(s.Error)
	}
}

func TestAPostThatNamesItsBoardNeedsNoCookie(t *testing.T) {
	s := newVisitor(t).post("/move?format=json", "board=42&after=&dir=d").wantStatus(200).state()
	equal(t, "route", s.Route, "D")
}

// The script puts each part that has an id in the place of its namesake. Doing the
// same here must give the page that a fresh load would.
func TestTheChangesOfAStepBringAPageUpToDate(t *testing.T) {
	v := newVisitor(t)
	page := v.get("/b/42?format=fragment&view=matrix").find("#game")
	// A step changes the two cells that it joins, or all of those round a 0.
	cells := []int{6, 6, 9, 9, 9, 6, 9, 2}
	for i, dir := range "DDRDULRR" {
		changes := v.post("/move?format=fragment", "board=42&view=matrix&changes=1&dir="+string(dir)).wantCount("[role=cell]", cells[i])
		for _, part := range changes.find("#changes > [id], #changes > :not([id]) > [id]").EachIter() {
			page.Find("#" + part.AttrOr("id", "")).ReplaceWithSelection(part)
		}
		patched, _ := page.Html()
		if fresh, _ := v.get("/b/42?format=fragment&view=matrix").find("#game").Html(); patched != fresh {
			t.Fatalf("after move %d the page is\n%s\nand should be\n%s", i+1, patched, fresh)
		}
	}
	v.walk("42", "D")
	v.post("/move?format=fragment", "changes=1&dir=up&after=").wantStatus(409).wantCount("#game", 1)
	v.post("/move?format=fragment", "changes=1&dir=right").wantCount("#game #headline", 1)
}
