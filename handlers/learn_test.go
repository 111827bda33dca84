package handlers_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

var moveNames = map[rune]string{'U': "Move up", 'D': "Move down", 'L': "Move left", 'R': "Move right"}

func (v *visitor) pressAll(page reply, route string) reply {
	v.t.Helper()
	for _, letter := range route {
		page = v.press(page, moveNames[letter])
	}
	return page
}

func TestTheLessonsArePlayedInTurnAndNeedNoCookie(t *testing.T) {
	v := newVisitor(t)
	v.client.Jar = nil
	page := v.get(v.get("/learn").wantCount(".lessons a", 6).find(".lessons a").AttrOr("href", ""))
	for i, route := range []string{"RDRDRDRD", "RDRD", "RDRD", "RDRD", "RDRD", "RDRD"} {
		if i == 2 { // The second lesson leads on to the journey.
			page = v.get("/learn/3")
		} else if i > 0 {
			page = v.get(page.link("Next lesson"))
		}
		page = v.pressAll(page, route).wantText("#headline", "Well done")
	}
	v.get(page.link("Play a real game")).wantCount("#pad", 1)
	v.get("/learn/7").wantStatus(404)
}

func TestAWrongStepShowsWhyAndGoesBack(t *testing.T) {
	v := newVisitor(t)
	for _, c := range []struct{ lesson, step, says, shows string }{
		{"2", "D", "that is a mine. This 1 has only one cell left", "proved-mine"},
		{"3", "D", "a guess, and its risk", "target"},
		{"4", "L", "safe, but it would leave 3 moves", "target"},
		{"5", "D", "is 50%, and on another cell it is only 20%", "odds"},
	} {
		before := v.get("/learn/" + c.lesson)
		after := v.pressAll(before, c.step).wantText("#message", "Taken back", c.says).wantText("#moves", before.text("#moves"))
		equal(t, "lesson "+c.lesson+" draws why", after.find("[data-is~="+c.shows+"]").Length() > 0, true)
	}
}

func TestALessonCoachesAsFlagsAreSet(t *testing.T) {
	v := newVisitor(t)
	page := v.post("/learn/2/flag", "cell=4,3").wantText("#message", "This 1 already has its mine")
	v.press(page, "Move down").wantText("#alert", "flagged")
	v.press(v.press(page, "Hint"), "Show me").wantText("#message", "Go right.")
}

func TestNoWanderingLosesALesson(t *testing.T) {
	v, random := newVisitor(t), rand.New(rand.NewPCG(1, 2))
	for i := range 20 {
		page := v.get("/learn/" + strconv.Itoa(1+i%5))
		for presses := 0; page.find("#headline").Length() == 0; presses++ {
			says := page.text("#message > :first-child")
			if says == "" || presses > 500 || strings.Contains(says, "outlined") && page.find("[data-is~=target]").Length() != 1 {
				t.Fatalf("%s after %d presses: %q", page.url, presses, says)
			}
			page = v.pressAll(page, string("UDLR"[random.IntN(4)])).wantStatus(200)
		}
		page.wantCount("[data-is~=won]", 1)
	}
	v.get("/learn/2?after=RDLDRRD&flags=9,9+x&hinted=-4").wantText("#moves", "6")
}

func TestHelpDrawsItsDeduction(t *testing.T) {
	page := newVisitor(t).get("/help").wantText("main", "Stepping back is normal")
	for _, label := range []string{
		"Row 3, column 1: 1 mine nearby", "Row 3, column 2: you are here, 1 mine nearby",
		"Row 4, column 1: unvisited, 50% risk", "Row 4, column 2: unvisited, 50% risk", "Row 3, column 3: unvisited, proved safe",
	} {
		page.wantCount(fmt.Sprintf("[role=cell][aria-label^=%q]", label), 1)
	}
}

func TestPlayARealGameOpensOneThatIsLive(t *testing.T) {
	v := newVisitor(t)
	out := v.pressAll(v.get("/learn/5"), "RDRD").link("Play a real game")
	v.walk("42", "DD")
	v.get(out).wantText("#moves", "2")
	v.walk("42", ontoMine[2:])
	v.get(out).wantText("#moves", "0").wantCount("#headline", 0)
}

func TestNoLessonOutlinesACellThatMayBeAMine(t *testing.T) {
	v := newVisitor(t)
	start := v.get("/learn/5")
	for _, page := range []reply{v.press(start, "Hint"), v.pressAll(start, "U"), v.pressAll(start, "L")} {
		page.wantCount("[data-is~=target]", 0)
	}
	v.press(start, "Hint").wantCount(`[data-is~=guess][aria-label*="20% risk"]`, 1)
}

func TestTheLessonThatSpeaksOfParShowsIt(t *testing.T) {
	newVisitor(t).get("/learn/4").wantText("#counts", "par ")
}
