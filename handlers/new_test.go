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
