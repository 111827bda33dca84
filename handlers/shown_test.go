package handlers_test

import (
	"net/url"
	"testing"
)

// shownBy returns the fields with which a page's form says what the page shows.
func shownBy(page reply) string {
	return url.Values{"board": {"42"}, "after": {page.find("#after").AttrOr("value", "")}, "shown": {page.find("#shown").AttrOr("value", "")}}.Encode()
}

func TestAFlagThatAPageShowsStopsItsStep(t *testing.T) {
	for _, elsewhere := range []string{"/flag?on=0", "/mark"} {
		v := newVisitor(t)
		v.walk("42", ontoMine[:5])
		v.post("/flag", "cell=4,4")
		page := v.get("/b/42")
		v.press(page, "Move right").wantText("#alert", "flagged")
		v.post(elsewhere, "cell=4,4")
		v.post("/move?format=json", shownBy(page)+"&dir=right").wantRefusal(409, "stale")
		v.press(page, "Move right").wantText("#alert", "out of date").wantCount("[data-is~=flagged]", 0)
		v.wantRoute("42", ontoMine[:5])
		v.press(page, "Move left")
		v.wantRoute("42", ontoMine[:5]+"L")
	}
}

func TestAFlagBesideThePlayerDoesNotStopAWalk(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "DDR")
	v.post("/flag", "cell=2,2")
	v.post("/walk?format=json", shownBy(v.get("/b/42"))+"&cell=1,1").wantStatus(200)
	v.wantRoute("42", "DDRLUU")
}

func TestOnlyAPageThatIsUpToDateGetsJustTheChanges(t *testing.T) {
	challenge := newVisitor(t).walk("42", winning).ChallengeURL
	for name, elsewhere := range map[string]func(*visitor){
		"a flag":    func(v *visitor) { v.post("/flag", "cell=9,9") },
		"a mark":    func(v *visitor) { v.post("/mark", "cell=9,9") },
		"a hint":    func(v *visitor) { v.post("/hint", "") },
		"a restart": func(v *visitor) { v.post("/retry", "from=DD") },
		"a rival":   func(v *visitor) { v.get(challenge) },
	} {
		t.Run(name, func(t *testing.T) {
			v := newVisitor(t)
			step := func(page reply) reply {
				return v.post("/move?format=fragment", shownBy(page)+"&changes=1&dir=down").wantStatus(200)
			}
			page := step(step(v.get("/b/42")).wantCount("#changes", 1)).wantCount("#changes", 1)
			elsewhere(v)
			step(step(page).wantCount("#game", 1)).wantCount("#changes", 1)
		})
	}
}
