package handlers_test

import (
	"net/url"
	"strings"
	"testing"

	"minefield/game/player"
	"minefield/game/record"
)

// havingWon makes the visitor a player who meets no coach and no rules. Their one win is no longer saved.
func (v *visitor) havingWon() *visitor {
	p := &player.Player{}
	p.Record.Tallies.All = []record.Tally{{IDs: []record.ID{1}, Totals: record.Totals{WinCount: record.WinCount{Played: 1, Won: 1}}}}
	v.become(p)
	return v
}

func TestEveryFirstBoardSaysWhatTheGameIsUntilOneIsWon(t *testing.T) {
	v := newVisitor(t)
	v.walk("1", outOfMoves)
	for _, link := range []string{"/b/2", "/daily", "/journey/1", sentBy(t, "Ann", winning)} {
		v.get(link).wantText("#rules", "Minefield", "chequered flag", "you lose", "never needs a guess", "Learn to play")
	}
	page := v.press(v.current(), "Move up").wantText("#alert", "off the edge").wantText("#rules", "you lose", "Ann crossed in 18 moves.")
	v.press(page, "Move down").wantCount("#rules", 0).wantText("#message", "Learn to play", "Ann crossed")

	lucky := v.get("/b/182").wantCount(`#rules a[href="/learn/5"]`, 1)
	equal(t, "it promises no guess", strings.Contains(lucky.text("#rules"), "never"), false)
	v.walk("2", parRoute("2"))
	v.get("/daily").wantCount("#rules", 0)
	v.get("/b/182").wantCount(`#message a[href="/learn/5"]`, 1)
	v.get("/journey").wantCount(`a[href="/learn/5"]`, 0).wantCount(`#chapter-1 a[href^="/learn"]`, 2)
}

func TestTheCoachIsAskedForByAField(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "DDDDDD")
	for range 2 {
		reply := v.post("/move?format=json", "dir=d&coach=1")
		equal(t, "the route and the hints", reply.wantRefusal(409, "guess").Route+" "+reply.field("hints_used"), "DDDDDD 1")
	}
	held := v.press(v.current(), "Move down").wantText("#coach", "That would be a guess").wantCount("#r8c1[data-is~=held]", 1).wantCount("#error, [data-is~=clue]", 0)
	v.press(held, "Show a safe way").wantText("#message", "The ringed 0").wantCount("#coach", 0)
	equal(t, "hints", v.get("/?format=json").field("hints_used"), "1")
	v.press(v.get("/b/42?view=matrix"), "Move down").wantText("#moves", "7")

	v.walk("11716-5x5-20-20", "RDLDRR")
	v.press(v.get("/b/11716-5x5-20-20?view=field"), "Move down").wantText("#coach", "The numbers show a mine there.")
	v.walk("182", "RDRULLDRRD")
	v.post("/move?format=json", "dir=l&coach=1").wantStatus(200) // This board has no level.
}

func TestTheFirstPressOfHintOnlySaysItsPrice(t *testing.T) {
	v := newVisitor(t)
	hints := func() string { return v.get("/?format=json").field("hints_used") }
	for _, route := range []string{"DDDDDDR", "DDDDDDRD"} { // The second has a guess, which must not show.
		v.post("/retry", "board=42")
		v.walk("42", route)
		priced := v.press(v.current(), "Hint").wantText("#price", "costs two of the three stars")
		equal(t, "hints after one press", hints(), "0")
		v.press(v.press(priced, "Hint"), "Hint").wantCount("#price", 0)
		equal(t, "hints after three", hints(), "1")
	}
	v.post("/retry", "from=DD")
	for _, link := range []string{"/b/42", "/b/182", "/learn/1"} {
		v.press(v.get(link), "Hint").wantCount("#price", 0).wantCount("[data-is~=target], [data-is~=clue]", 1)
	}
}

func TestANewcomersLossOffersALessonThatLeadsBack(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", ontoMine)
	v.follow(v.current(), "#lesson").wantText("h1", "The number, and the 0")
	v.walk("2", "D")
	done := v.get("/learn/1?after="+parRoute("10028-5x5-20-20")).wantCount(`#next .primary[href="/learn/2"]`, 1)
	equal(t, "the way back", v.get(done.link("Back to your game")).url.Path, "/b/2")
	equal(t, "the way back from Help", v.follow(v.get(v.current().link("Help")), "#to-board").url.Path, "/b/2")
	v.get("/help?board=no").wantStatus(200).wantCount("#to-board", 0)

	v.havingWon().walk("42", ontoMine)
	v.current().wantCount("#lesson", 0)
}

func TestANumberWithAllItsFlagsFadesAndOneWithTooManyIsMarked(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "DDDDDD")
	v.post("/flag", "cell=8,1").wantCount(`#r7c1[data-is~=finished][aria-label$="has all its flags"]`, 1).wantCount("[data-is~=finished]", 1)
	v.post("/flag", "cell=8,2").wantCount(`#r7c1[data-is~=overflagged][aria-label$="has too many flags"]`, 1).wantCount("[data-is~=finished]", 0)
}

func TestAPresetsBoardIsNamedByItsSizeAndSeed(t *testing.T) {
	v := newVisitor(t)
	for _, language := range []string{"de", "es", "ja", "en"} {
		page := v.get("/b/10197367-16x16-15-72?lang=" + language)
		equal(t, page.text("h1"), v.post("/new", "seed="+url.QueryEscape(page.text("h1"))).url.Path, page.url.Path)
	}
	v.current().wantText("h1", "Large board 10197367")
}
