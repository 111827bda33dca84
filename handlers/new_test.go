package handlers_test

import (
	"net/url"
	"strings"
	"testing"
)

func TestTheFormAsServedDealsAClassicBoard(t *testing.T) {
	v := newVisitor(t)
	v.press(v.get("/new").wantCount("[name=preset]", 4), "Play").wantCount("[role=cell]", 100).wantText("#counts", "of 40")
}

func TestNewRedirectsToTheBoard(t *testing.T) {
	v := newVisitor(t).stopAtRedirects()
	got := v.post("/new?format=json", "preset=large&seed=7").wantStatus(303).header.Get("Location")
	equal(t, "location", got, "/b/7-16x16-15-72?format=json")
	equal(t, "the current board", v.post("/move?format=json", "dir=d").state().Board, "7-16x16-15-72")
}

func TestADealtBoardHasARoute(t *testing.T) {
	v := newVisitor(t)
	for range 20 { // most boards of this kind have none
		s := v.post("/new?format=json", "rows=20&cols=20&percent=30&max_moves=38").wantStatus(200).state()
		equal(t, "the notice of "+s.Board, s.Notice, "")
	}
}

// pick ticks a radio button on a page's form.
func (r reply) pick(name, value string) reply {
	form := r.find("html")
	form.Find("[name="+name+"]").RemoveAttr("checked").Filter("[value="+value+"]").SetAttr("checked", "")
	r.body, _ = form.Html()
	return r
}

func TestWhatIsPickedIsWhatIsDealt(t *testing.T) {
	v := newVisitor(t)
	for _, sizes := range []string{"no_guess=1&rows=5&cols=5&percent=0&max_moves=8", "rows=21"} {
		form := v.post("/new", sizes).wantStatus(400)
		v.press(form.pick("preset", "large"), "Play").wantCount("[role=cell]", 256)
	}
	v.press(v.post("/new", "no_guess=1&rows=5&cols=5&percent=0&max_moves=8").pick("preset", "classic"), "Play").wantCount("[role=cell]", 100)
	v.press(v.get("/new?rows=6&cols=7&level=any"), "Play").wantCount("[role=cell]", 42)
}

func TestTheNewGameButtonAlwaysDeals(t *testing.T) {
	v := newVisitor(t)
	v.post("/new", "no_guess=1")
	v.walk("7-5x5-0-8", "DDDDRRRR")
	page := v.press(v.current(), "Next").wantStatus(200).wantText("#message", "nearest standard size")
	equal(t, "its par", decode[hinted](v.get(page.url.Path+"?format=json")).Par != nil, true)
}

func TestAPhraseIsSaidToBeOneOnce(t *testing.T) {
	v := newVisitor(t)
	page := v.post("/new", "seed=hello").wantText("#message", "read as a phrase")
	equal(t, "said again", strings.Contains(v.get(page.url.String()).body, "phrase"), false)
	equal(t, "said of a number", strings.Contains(v.post("/new", "seed=42").body, "phrase"), false)
}

func TestWhateverAPageCallsABoardOpensIt(t *testing.T) {
	v := newVisitor(t).at("2026-12-25 12:00Z")
	for _, board := range []string{"/b/1337", "/b/7-16x16-15-72", "/b/261225085"} {
		page := v.get(board)
		for _, name := range []string{page.text("title"), page.text("h1"), v.get(board + "/review").text("title")} {
			equal(t, name, v.post("/new", "preset=small&seed="+url.QueryEscape(name)).url.Path, board)
		}
	}
}

func TestABadValueComesBackWithTheRest(t *testing.T) {
	v := newVisitor(t)
	typed := url.Values{"rows": {"21"}, "cols": {"7"}, "percent": {"10"}, "seed": {`"><script>x</script>`}}
	page := v.post("/new", typed.Encode()+"&preset=dense").wantStatus(400).wantText("#error", "rows must be from 5 to 20, not 21")
	page.wantCount("[name=rows][aria-invalid]", 1).wantCount("[value=dense][checked]", 1).wantCount("main script", 0)
	for name := range typed {
		equal(t, name, page.find("[name="+name+"]").AttrOr("value", ""), typed.Get(name))
	}
	if s := v.post("/new?format=json", "percent=31").wantRefusal(400, "bad_value"); !strings.Contains(s.Error, "0 to 30") {
		t.Error(s.Error)
	}
}
