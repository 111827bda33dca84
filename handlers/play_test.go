package handlers_test

import (
	"strings"
	"testing"

	"minefield/game"
)

func TestAGameIsWonWithTheButtons(t *testing.T) {
	v := newVisitor(t).havingWon()
	page := v.get("/b/42").wantText("#counts", "0 of 40 moves")
	v.get(page.link("Share this board")).wantText("#link", origin+"/b/42")
	page.wantCount("[role=cell]", 100)
	for dir := range game.Route(winning).Steps() {
		page = v.press(page, "Move "+dir.String())
		equal(t, "address", page.url.RequestURI(), "/b/42")
	}
	page.wantText("#headline", "You won!").wantText("#counts", "18 of 40 moves", "par 34").wantCount("[data-is~=mine]", 10)
}

func TestALossShowsItsReasonAndTheOtherMinesWhenAsked(t *testing.T) {
	v := newVisitor(t).havingWon()
	v.walk("42", ontoMine)
	page := v.get("/b/42").wantText("#headline", "You lost.").wantText("#explanation", "The last move hit a mine.")
	page.wantCount("[data-is~=mine]", 0).wantCount(`[data-is~=fatal][aria-label^="Row 4, column 4"]`, 1)
	v.follow(page, "#show-mines").wantCount("[data-is~=mine]", 9).wantCount("[data-is~=fatal]", 1).wantCount("#show-mines", 0)
	equal(t, "rows of mines in JSON", len(v.get("/b/42?format=json").state().Mines), 10)

	v.post("/retry", "").wantText("#moves", "0").wantCount("[data-is~=mine]", 0)
	v.walk("42", outOfMoves)
	v.get("/b/42").wantText("#headline", "You lost.").wantText("#explanation", "ran out of moves")
}

func TestNewGameDealsTheSameKind(t *testing.T) {
	v := newVisitor(t)
	v.post("/new", "level=any")
	v.walk("7-6x13-25-50", "DDDRDRRRRRRRDRRRR")
	path := v.press(v.current(), "Next").url.Path
	if !strings.HasSuffix(path, "-6x13-25-50") || path == "/b/7-6x13-25-50" {
		t.Errorf("New game led to %s", path)
	}
}

func TestHomeDealsABoardAndThenKeepsIt(t *testing.T) {
	v := newVisitor(t)
	first := v.get("/").wantCount("[role=cell]", 100).url.Path
	equal(t, "the second visit", v.get("/").url.Path, first)
	v.get("/b/42")
	equal(t, "the current board", v.get("/").url.Path, "/b/42")
}

func TestABoardWithNoRouteSaysSo(t *testing.T) {
	v := newVisitor(t)
	v.get("/b/598").wantText("#message", "no route")
	equal(t, "notice", v.get("/b/598?format=json").state().Notice, "This board has no route to the goal.")
	equal(t, "notice", v.get("/b/42?format=json").state().Notice, "")
}

// Boards 1014 and 1008 have other mines, but neither has a par and both show
// only zeros down to row 3.
func TestALiveGameTellsNothingOfItsMines(t *testing.T) {
	v := newVisitor(t)
	v.walk("1014", "DD")
	v.walk("1008", "DD")
	for _, format := range []string{"html", "fragment", "json", "text"} {
		one, other := v.get("/b/1014?format="+format).body, v.get("/b/1008?format="+format).body
		if strings.ReplaceAll(one, "1014", "1008") != strings.ReplaceAll(other, "1014", "1008") {
			t.Errorf("%s tells the boards apart:\n%s\n%s", format, one, other)
		}
	}
}

func TestOtherSpellingsRedirect(t *testing.T) {
	v := newVisitor(t).stopAtRedirects()
	for _, id := range []string{"042", "42-10X10-15-40", "42/", "42.", "42,", "42)", "42%29"} {
		got := v.get("/b/" + id + "?format=json&vs=abc").wantStatus(301).header.Get("Location")
		equal(t, id, got, "/b/42?format=json&vs=abc")
	}
}

func TestBadAddressesNameTheCause(t *testing.T) {
	v := newVisitor(t)
	for link, want := range map[string]string{
		"/b/abc":           "a board id is a seed",
		"/b/4294967296":    "0 to 4294967295",
		"/b/1-30x10-15-40": "rows must be from 5 to 20, not 30",
		"/nowhere":         "no page",
		"/static/x.css":    "no page",
		"/static/go":       "no page",
	} {
		v.get(link).wantStatus(404).wantText("#problem", want)
	}
	v.get("/b/abc?format=json").wantRefusal(404, "bad_board")
	equal(t, "Allow", v.get("/move").wantStatus(405).header.Get("Allow"), "POST")
}

func TestHealth(t *testing.T) {
	v := newVisitor(t)
	equal(t, "body", v.get("/healthz").wantStatus(200).body, "ok\n")
	v.get("/healthz/").wantStatus(200)
	v.send("HEAD", "/healthz", "", nil).wantStatus(200)
}

func TestSpareMovesShowOnlyWhenFourOrFewerAreLeft(t *testing.T) {
	v := newVisitor(t)
	v.get("/b/42").wantCount("#spare", 0)
	v.walk("42", strings.Repeat("RL", 8))
	v.get("/").wantCount("#spare", 0)
	v.walk("42", "RL")
	v.get("/").wantText("#spare", "4 moves to spare").wantText("#status", "4 moves to spare")
}
