package handlers_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

func TestAHintSupposesOneLinkAtATime(t *testing.T) {
	const route = "RDDRRDRUULDR"
	v := newVisitor(t)
	v.walk("7003565", route)
	page := v.post("/hint", "").wantCount("[data-is~=supposed]", 0)
	pages := 0
	for ; !strings.Contains(page.text("#message"), "Suppose"); pages++ {
		if page = v.post("/hint", ""); strings.Contains(page.text("#message"), "↺") {
			t.Fatal("the proof supposes nothing")
		}
	}
	page.wantText("#message", "Suppose that the violet cell is a mine.").wantCount(`#r3c6[data-is~=newly][aria-label*="only supposed to be a mine"]`, 1)
	for _, link := range []string{"Then this 1 would have its mine", "Then this 2 would need mines in the 2 cells", "But that is too many mines for this 1."} {
		v.post("/hint", "").wantText("#message", link).wantCount("[data-is~=clue]", 1).wantCount("[data-is~=proved-safe], [data-is~=proved-mine], [data-is~=target]", 0)
	}
	v.post("/hint", "").wantText("#message", "was wrong: the ticked cell is safe").wantCount("#r3c6[data-is~=proved-safe]", 1).wantCount("[data-is~=supposed]", 0)

	got := decode[hinted](v.get("/?format=json"))
	equal(t, "hints", got.HintsUsed, 1)
	equal(t, "JSON has a deep step", strings.Contains(fmt.Sprint(got.Hint.Proof), "{deep "), true)
	v.get("/b/7003565/review?step=13&route="+route+"R&proof="+strconv.Itoa(pages)).wantText("#message", "Suppose that")
}

func TestAPresetIsDealtFromTheDeckAndExpertIsCounted(t *testing.T) {
	v := newVisitor(t)
	page := v.press(v.get("/today"), "Expert").wantText("#level", "Expert")
	board, _ := game.ParseBoardID(strings.TrimPrefix(page.url.Path, "/b/"))
	equal(t, "it is listed", slices.Contains(deal.Listed(game.Classic(), solver.Expert), board.Seed()), true)
	v.winAtPar(page).wantCount("#step-up", 0)
	equal(t, "stats count it", strings.Contains(v.get("/stats?format=json").body, `"expert":{"played":1,"won":1}`), true)
	v.get("/new").wantCount("[value=expert][checked]", 1).wantText("main", "Small has no room for it")
}

func TestNoBoardIsDealtTwiceToAPlayerWhoHasBegunIt(t *testing.T) {
	v, dealt := newVisitor(t), map[string]bool{}
	for range 40 { // Forty draws from this short list would almost surely repeat by chance.
		board := v.post("/new?format=json", "preset=small&level=hard").state().Board
		equal(t, board+" was dealt before", dealt[board], false)
		dealt[board] = true
		v.walk(board, "D")
	}
}

func TestExpertIsRefusedWithAdviceWhereThereIsNone(t *testing.T) {
	v := newVisitor(t)
	v.post("/new", "preset=small&level=expert").wantStatus(400).wantText("#alert", "no room for an Expert puzzle").wantCount("[value=small][checked]", 1)
	v.post("/new", "rows=5&cols=5&percent=10&level=expert").wantStatus(400).wantText("#alert", "choose Classic, Dense or Large")
}

func TestTheSeventhChapterFollowsTheSixthAndLeadsToExpertDeals(t *testing.T) {
	v := newVisitor(t).crossed(48)
	v.get("/today").wantText("#journey", "96 / 168", "Cavern 49")
	v.get("/journey").wantCount(`#chapter-7 a[href="/learn/6"]`, 1)
	v.pressAll(v.get("/learn/6").wantCount("[data-is~=supposed]", 1), "RDRD").wantText("#headline", "Well done")

	v = newVisitor(t).crossed(55)
	v.playForStars(stop(56), 3)
	v.press(v.current().wantCount("[data-chapter='7']", 1), "Next").wantText("#level", "Expert")
	for _, path := range []string{"/today", "/journey"} {
		v.press(v.get(path), "Deal an Expert board").wantText("#level", "Expert")
	}
}
