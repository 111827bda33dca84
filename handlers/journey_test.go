package handlers_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"minefield/game/deal"
	"minefield/game/player"
	"minefield/game/record"
)

type journey struct {
	Boards []struct {
		Number, Chapter int
		Board           string
		Stars           json.RawMessage
	}
}

// stop is the id of a board of the journey.
func stop(number int) string { return deal.Journey[number-1].String() }

// wantJourney checks the stars of the first boards, where "-" is one that has none.
func (v *visitor) wantJourney(want string) {
	v.t.Helper()
	var got strings.Builder
	for _, board := range decode[journey](v.get("/journey?format=json")).Boards[:len(want)] {
		got.WriteString(strings.Replace(string(board.Stars), "null", "-", 1))
	}
	equal(v.t, "the journey's stars", got.String(), want)
}

// crossed gives the visitor two stars on each of the first boards.
func (v *visitor) crossed(boards int) *visitor {
	v.t.Helper()
	p := &player.Player{}
	for i := range boards {
		p.Record.Journey.Improve(i+1, record.Win(2, false))
	}
	v.become(p)
	return v
}

func TestTheJourneyInJSON(t *testing.T) {
	v := newVisitor(t)
	v.playForStars(stop(1), 3)
	v.playForStars(stop(2), 0)
	v.playForStars(stop(3), 2)
	reply := v.get("/journey?format=json")
	equal(t, "stars and next", reply.field("stars")+" "+reply.field("next"), "5 2")
	boards := decode[journey](reply).Boards
	equal(t, "boards", len(boards), 56)
	for i, got := range boards {
		equal(t, "number, chapter and id", fmt.Sprint(got.Number, got.Chapter, got.Board), fmt.Sprint(i+1, i/8+1, stop(i+1)))
	}
	v.wantJourney("3-2-")
	equal(t, "text", v.get("/journey?format=text").body, "stars = 5\nnext = 2\n")
	v.get("/journey").wantCount(".map a", 56).wantCount(`[aria-label="Meadow 3, 2 stars"]`, 1).wantText("[aria-current=step]", "2")
}

func TestANumberLeadsToItsBoardWhichIsNoDaily(t *testing.T) {
	v := newVisitor(t)
	for number := 1; number <= len(deal.Journey); number++ {
		reply := v.get(fmt.Sprintf("/journey/%d?format=json", number))
		equal(t, "the board", reply.url.Path, "/b/"+stop(number))
		equal(t, "its number", reply.field("journey"), fmt.Sprint(number))
		equal(t, "its date", reply.field("date"), "")
	}
	v.get("/journey/9").wantText("h1", "Orchard 9")
	equal(t, "another board's number", v.get("/b/42?format=json").field("journey"), "")
	for _, number := range []string{"0", "57", "-1", "first"} {
		v.get("/journey/" + number).wantStatus(404)
	}
}

func TestABoardMetByItsPlainLinkCounts(t *testing.T) {
	v := newVisitor(t)
	v.pressAll(v.get("/b/"+stop(2)), parRoute(stop(2))).wantText("h1", "Meadow 2")
	v.wantJourney("-3-")
}

func TestABoardKeepsTheBestStarsOfAnyAttempt(t *testing.T) {
	v := newVisitor(t)
	for _, c := range []struct {
		stars int
		best  string
	}{{0, "-"}, {2, "2"}, {1, "2"}, {3, "3"}, {0, "3"}} {
		v.playForStars(stop(1), c.stars)
		v.post("/retry", "")
		v.wantJourney(c.best)
	}
	route := parRoute(stop(2))
	v.post("/retry", "board="+stop(2)+"&from="+route[:1])
	v.walk(stop(2), route[1:])
	v.wantJourney("31")
}

func TestProgressIsNeverEvicted(t *testing.T) {
	v := newVisitor(t).at(january(11) + " 12:00Z")
	v.playForStars(stop(1), 2)
	v.playDaily(january(9), 1)
	v.pressAll(v.get("/learn/2"), "RDRD")
	v.pushOutEveryGame()
	v.wantRoute(stop(1), "")
	v.wantJourney("2-")
	v.wantDays("1--")
	v.get("/learn").wantCount(".tick", 1)
}

func TestARestoreKeepsTheBetterOfEachBoardAndEveryTick(t *testing.T) {
	a, b := newVisitor(t), newVisitor(t)
	for i, stars := range [][2]int{{3, 1}, {1, 2}, {2, 0}, {0, 3}} {
		a.playForStars(stop(i+1), stars[0])
		b.playForStars(stop(i+1), stars[1])
	}
	a.pressAll(a.get("/learn/2"), "RDRD")
	b.pressAll(b.get("/learn/3"), "RDRD")
	replaced := b.restore(a.backup()).find("#replaced a").AttrOr("href", "")
	b.wantJourney("3223-")
	b.get("/learn").wantCount(".tick", 2)

	b.press(b.get(replaced), "Use the backup")
	b.wantJourney("3223-")
}

func TestAJourneyBoardEndsWithTheNextOrAnotherTry(t *testing.T) {
	v := newVisitor(t)
	v.playForStars(stop(1), 0)
	v.press(v.current().wantText("#next > .primary", "Start again"), "Start again").wantText("#moves", "0").wantText("#message", "keeps your best stars")
	v.playForStars(stop(1), 3)
	v.follow(v.current().wantCount(".milestone, #step-up", 0), "#next > .primary").wantText("h1", "Meadow 2")
	v.follow(v.get("/today").wantText("#journey", "3 / 168", "Meadow 2"), "#journey .button").wantText("h1", "Meadow 2")
}

func TestTheEndOfAChapterIsMarkedAndShared(t *testing.T) {
	const milestone = "Meadow complete, with 17 of 24 stars!"
	v := newVisitor(t).crossed(7)
	end := v.walk(stop(8), parRoute(stop(8)))
	equal(t, "the shared text's last lines", strings.HasSuffix(end.ShareText, "\n"+milestone+"\n"+end.ChallengeURL), true)
	page := v.current().wantText(".milestone", milestone).wantText("#summary", "Minefield: Meadow 8, Easy", milestone)
	v.get(page.link("More")).wantText("#summary", milestone)
	v.follow(page, "#next-board").wantText("h1", "Orchard 9")
	newVisitor(t).havingWon().post("/new", "seed="+url.QueryEscape(end.ShareText)).wantText("h1", "Meadow 8").wantText("#message", "challenges you")

	v.post("/retry", "board="+stop(8))
	v.playForStars(stop(8), 0)
	equal(t, "a loss is marked", strings.Contains(v.current().text("main"), "complete"), false)
}

func TestAChapterThatEndsOnASecondTrySaysSoWhenShared(t *testing.T) {
	v := newVisitor(t).crossed(7)
	v.playForStars(stop(8), 0)
	v.post("/retry", "board="+stop(8))
	v.walk(stop(8), parRoute(stop(8)))
	v.current().wantText("#summary", "Crossed on a later try. Meadow complete")
}

func TestAJourneyBoardThatCanNoLongerBeWonOffersAnotherTry(t *testing.T) {
	v := newVisitor(t)
	v.walk(stop(25), strings.Repeat("RL", 9))
	v.press(v.current().wantText("#message", "can no longer be won").wantText("#message .primary", "Start again"), "Start again")
	v.wantRoute(stop(25), "")
}

func TestAChapterWithAGapIsNotComplete(t *testing.T) {
	v := newVisitor(t).crossed(6)
	v.playForStars(stop(56), 3)
	v.follow(v.current(), "#next-board").wantText("h1", "Meadow 7")
	v.playForStars(stop(8), 3)
	equal(t, "it is marked", strings.Contains(v.current().text("main"), "complete"), false)
	v.playForStars(stop(7), 3)
	v.current().wantText(".milestone", "Meadow complete, with 18 of 24 stars!")
}

func TestTheEndOfTheJourneyIsMarkedAndShared(t *testing.T) {
	const milestone = "The whole journey is complete, with 113 of 168 stars!"
	v := newVisitor(t).crossed(55)
	v.playForStars(stop(56), 3)
	v.current().wantText(".milestone", milestone).wantText("#summary", milestone).wantCount("#next-board", 0).wantCount("#next #sheet", 1)
	v.get("/journey").wantText("main", milestone)
	v.get("/today").wantText("#journey", milestone)
	equal(t, "next", v.get("/journey?format=json").field("next"), "null")
}

func TestAFinishedLessonIsTickedAndLeavesStatsAlone(t *testing.T) {
	v := newVisitor(t)
	page := v.pressAll(v.get("/learn/2"), "RDR")
	v.get("/learn").wantCount(".tick", 0)
	v.pressAll(page, "D")
	v.get("/learn").wantCount(".tick", 1).wantCount(`[href="/learn/2"] .tick`, 1)
	v.get("/journey").wantCount(".tick", 1).wantCount("#chapter-1 .tick", 1)
	equal(t, "stats", v.stats(), stats{})
	v.get("/stats").wantCount(".saved", 0)
}

func TestAFirstVisitsOfferLeadsIntoChapterOneAndThenGoes(t *testing.T) {
	const offer = `#message a[href="/learn/1"]`
	v := newVisitor(t)
	page := v.pressAll(v.follow(v.get("/"), offer), "R")
	v.get("/").wantCount(offer, 0)
	page = v.get(v.pressAll(page, "DRDRDRD").link("Next lesson"))
	v.get(v.pressAll(page, "RDRD").link("On to the journey")).wantText("h1", "Meadow 1").wantCount(offer, 0)
}

func TestAChaptersFirstBoardOffersItsLesson(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", winning)
	equal(t, "the lesson", v.get("/journey/1").link("Lesson: The number, and the 0"), "/learn/1")
	v.get("/journey/2").wantCount(`#message [href^="/learn"]`, 0)
}
