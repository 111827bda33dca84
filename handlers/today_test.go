package handlers_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"minefield/game/deal"
	"minefield/game/player"
	"minefield/game/record"
)

type today struct {
	Date   string
	Streak int
	Days   []struct {
		Date  string
		Stars json.RawMessage
		Late  bool
	}
}

// wantDays checks the stars of the days up to today, where "-" is one that was not played.
func (v *visitor) wantDays(want string) {
	v.t.Helper()
	var got strings.Builder
	days := decode[today](v.get("/today?format=json")).Days
	for _, day := range days[len(days)-len(want):] {
		got.WriteString(strings.Replace(string(day.Stars), "null", "-", 1))
	}
	equal(v.t, "the days' stars", got.String(), want)
}

// playForStars plays a board so as to earn a number of stars, where 0 is a loss.
func (v *visitor) playForStars(board string, stars int) {
	v.t.Helper()
	route := parRoute(board)
	switch stars {
	case 0:
		route = strings.Repeat("RL", decode[struct {
			Most int `json:"max_moves"`
		}](v.get("/b/"+board+"?format=json")).Most)
		route = route[:len(route)/2]
	case 1:
		v.post("/hint?format=json", "board="+board)
	case 2:
		route = route[:1] + map[byte]string{'D': "U", 'R': "L"}[route[0]] + route
	}
	v.walk(board, route)
}

func (v *visitor) playDaily(date string, stars int) {
	v.t.Helper()
	board, _ := v.daily(date)
	v.playForStars(board, stars)
}

func january(day int) string {
	return time.Date(2027, time.January, day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func TestAWholeWeekAcrossTheChangeoverInThreeZones(t *testing.T) {
	levels := strings.Fields("Easy Easy Medium Medium Hard Hard Hard")
	for clock, zone := range map[string]string{"19:00-08": "-480", "12:00Z": "0", "00:30+14": "840"} {
		t.Run(clock, func(t *testing.T) {
			v := newVisitor(t)
			v.setCookie("minefield_zone", zone)
			for day := 9; day <= 17; day++ {
				page := v.at(january(day) + " " + clock).get("/today")
				board := v.get(page.link("Play")).wantText("h1", fmt.Sprint("Daily for ", day, " January 2027")).url.Path
				equal(t, "/daily", v.get("/daily").url.Path, board)
				if day >= 11 {
					page.wantText("#daily .badge", levels[day-11]).wantCount(".week a", day-10).wantCount(".week .stars", day-11)
				}
				v.playDaily(january(day), 1+day%3)
				got := decode[today](v.get("/today?format=json"))
				equal(t, "the date", got.Date, january(day))
				equal(t, "the streak", got.Streak, day-8)
			}
			v.wantDays("-123123123")
			v.get("/today").wantText("#daily", "Sunday's daily", "Daily streak: 9 days.", "See your result").wantCount(".week .earned", 15)
			v.at(january(18)+" "+clock).get("/today").wantText("#daily", "Monday's daily", "Daily streak: 9 days.").wantCount(".week .stars", 0)
		})
	}
}

func TestAWeekGoesOnAcrossARestore(t *testing.T) {
	a, b := newVisitor(t), newVisitor(t)
	for day, stars := range []int{3, 2, 1} {
		a.at(january(11+day)+" 12:00Z").playDaily(january(11+day), stars)
	}
	a.pushOutEveryGame()
	b.at(january(14)+" 12:00Z").playDaily(january(14), 3)
	b.playDaily(january(12), 1)
	b.restore(a.backup())
	b.wantDays("-3213")
	b.playDaily(january(13), 3) // The first attempt was made in the other browser.
	b.winAtNoon(january(15), january(16), january(17))
	b.pushOutEveryGame()
	b.wantDays("-3213333")
	b.wantStreak(7, 7)
}

func TestTodayInJSONHasFiftySixDays(t *testing.T) {
	v := newVisitor(t).at("2027-03-01 12:00Z")
	v.playDaily("2027-01-05", 2)
	v.playDaily("2027-02-28", 0)
	v.playDaily("2027-03-01", 3)
	reply := v.get("/today?format=json")
	equal(t, "fields", len(decode[map[string]any](reply)), 3)
	got := decode[today](reply)
	equal(t, "the date, the streak and the ends", fmt.Sprint(got.Date, " ", got.Streak, " ", got.Days[0].Date, " ", got.Days[len(got.Days)-1].Date), "2027-03-01 1 2027-01-05 2027-03-01")
	v.wantDays("2" + strings.Repeat("-", 53) + "03")
	equal(t, "text", v.get("/today?format=text").body, "date = '2027-03-01'\nstreak = 1\n")
}

func TestADailyPlayedLateShowsItsStarsButMendsNoStreak(t *testing.T) {
	v := newVisitor(t)
	v.winAtNoon(january(11), january(12), january(14), january(15))
	v.playDaily(january(13), 2)
	v.current().wantText("#streak", "2 days", "Only a first attempt on the day counts.").wantCount(".week .stars", 5)
	v.wantDays("33233")
	v.wantStreak(2, 2)
}

func TestOnlyADailysFirstAttemptGivesItsDayStars(t *testing.T) {
	v := newVisitor(t).at(january(12) + " 12:00Z")
	v.playDaily(january(11), 1)
	board, _ := v.daily(january(12))
	v.walk(board, "D")
	for day := 11; day <= 12; day++ {
		board, _ = v.daily(january(day))
		v.post("/retry", "board="+board)
		v.playForStars(board, 3)
	}
	v.wantDays("10")
	v.get("/today").wantCount(`.week [aria-label="Tue, 12 January 2027, lost"]`, 1)
}

func TestTodaySaysWhatOpeningTheDailyWouldDo(t *testing.T) {
	v := newVisitor(t).at(january(11) + " 12:00Z")
	board, route := v.daily(january(11))
	for _, first := range []string{"Play", "Start again"} {
		equal(t, "at the start", v.get("/today").text("#play-daily"), first)
		v.walk(board, route[:2])
		equal(t, "under way", v.get("/today").wantCount("#unfinished", 0).text("#play-daily"), "Continue")
		v.walk(board, route[2:])
		equal(t, "at the end", v.get("/today").text("#play-daily"), "See your result")
		v.post("/retry", "")
	}
}

func TestTodayOffersAnUnfinishedGameAndANewBoard(t *testing.T) {
	v := newVisitor(t)
	v.walk("2", "DD")
	v.walk("42", strings.Repeat("DU", 12)) // It can no longer be won.
	v.walk("1", outOfMoves)
	page := v.get("/today").wantText("#unfinished", "Board 2", "2 moves so far")
	v.follow(page, "#unfinished a").wantText("#moves", "2")
	for _, level := range []string{"Easy", "Medium", "Hard"} {
		v.press(page, level).wantText("#level", level).wantText("#moves", "0")
	}
}

func TestTheRootLeadsToTodayOnlyOnceAGameHasEnded(t *testing.T) {
	v := newVisitor(t)
	v.get("/").wantText("#level", "Easy")
	v.walk("42", "DD")
	equal(t, "during a game", v.get("/").url.Path, "/b/42")
	v.walk("42", ontoMine[2:])
	equal(t, "after it", v.get("/").url.Path, "/today")
	equal(t, "in JSON", v.get("/?format=json").state().Status, "hit_mine")
	equal(t, "the logo", v.follow(v.current(), ".brand").url.Path, "/today")
}

func TestTheScriptIsToldWhichPagesStandForToday(t *testing.T) {
	v := newVisitor(t).at("2027-01-11 19:00-08")
	standsFor := func(link string) string {
		return cmp.Or(v.get(link).find("[data-today]").AttrOr("data-today", ""), "none")
	}
	for _, c := range [][2]string{
		{"/daily", "2027-01-12"}, {"/daily/2027-01-12", "none"}, {"/today", "2027-01-12"},
		{"/today?date=2027-01-11", "2027-01-11"}, {"/today?date=2027-01-14", "2027-01-12"}, {"/today?date=soon", "2027-01-12"},
	} {
		equal(t, c[0], standsFor(c[0]), c[1])
	}
	v.post("/move", "dir=d")
	equal(t, "/daily after a move", standsFor("/daily"), "none")
}

func TestADailysEndingShowsTheWeekAndOffersShareFirst(t *testing.T) {
	v := newVisitor(t)
	v.winAtNoon(january(11))
	for i, stars := range []int{3, 0} {
		v.at(january(12+i)+" 12:00Z").playDaily(january(12+i), stars)
		page := v.current().wantCount("#result .week li", 7).wantCount(`#result .week [aria-label$=lost]`, i).wantCount("#result .week .stars", 2)
		page.wantCount("#next > #sheet:first-child > .primary", 1).wantCount("#next > .primary, #next > form > .primary", 0)
	}
}

func TestTheCalendarGoesBackEightWeeksAtATime(t *testing.T) {
	v := newVisitor(t).at(january(13) + " 12:00Z")
	v.playDaily("2026-12-01", 3)
	v.playDaily("2026-10-01", 1)
	page := v.get(v.get("/today").link("Earlier days")).wantCount("ol.week", 8+2) // Two of the weeks span two months.
	page.wantCount(".week a", 7*7+3).wantCount(`a:contains("Later")`, 0)
	equal(t, "months", page.text("main h2"), "January 2027December 2026November 2026")
	equal(t, "December's first week", page.find(`h2:contains("December") ~ ol`).First().Text(), "1 2 3 4 5 6 ")
	page.wantCount(`li:nth-child(2) > [href="/daily/2026-12-01"]`, 1) // It is a Tuesday.
	v.follow(page, `[aria-label="Tue, 1 December 2026, 3 stars, won late"][data-late]`).wantText("#headline", "You won!")
	v.follow(page, "[aria-current=date]").wantText("h1", "13 January 2027")

	earlier := v.follow(page, "#further-back").wantCount(".week a", 56).wantCount(`[aria-label="Thu, 1 October 2026, 1 star, won late"]`, 1)
	earlier.wantCount(`[href="/daily/2026-11-22"]`, 1)
	page.wantCount(`[href="/daily/2026-11-23"]`, 1)
	v.visitor().follow(earlier, "#languages [lang=de]").wantCount(`[href="/daily/2026-10-01"]`, 1)
	for _, link := range []string{earlier.link("Later weeks"), "/calendar?until=2099-01-01", "/calendar?until=soon"} {
		equal(t, link, v.get(link).text("main"), page.text("main"))
	}
	v.get("/calendar?until=1900-01-01").wantCount(".week a", 5).wantCount("#further-back", 0)
}

// Anyone can open a later date's board by its id, which the list of dailies gives away.
func TestADailyPlayedBeforeItsDateDisplacesNoStars(t *testing.T) {
	v := newVisitor(t).at(january(11) + " 12:00Z")
	v.playDaily(january(11), 3)
	early, _ := deal.Daily(deal.Changeover + 100)
	v.playForStars(early.String(), 2)

	other := v.visitor()
	other.restore(v.backup())
	other.wantDays("-3")

	v.at((deal.Changeover + 100).String() + " 12:00Z").wantDays("-2")
	v.at(january(14) + " 12:00Z").pushOutEveryGame()
	v.wantDays("-3---")
	v.wantStreak(0, 1)
}

func TestTodayListsTheDaysUntilADate(t *testing.T) {
	v := newVisitor(t)
	v.winAtNoon(january(11), january(12))
	v.playDaily(january(9), 2)
	v.at("2028-03-01 12:00Z").pushOutEveryGame()
	got := decode[today](v.get("/today?format=json&until=" + january(11)))
	late, last := got.Days[53], got.Days[55]
	equal(t, "the date, and two days", fmt.Sprintf("%s %s %t %s %s %t", got.Date, late.Stars, late.Late, last.Date, last.Stars, last.Late), "2028-03-01 2 true 2027-01-11 3 false")
	text := v.get("/today?format=text&until=" + january(11)).body
	equal(t, "the end of the text", strings.HasSuffix(text, "2027-01-09\t2\ttrue\n2027-01-10\t[]\tfalse\n2027-01-11\t3\tfalse\n"), true)
	v.get("/today?format=json&until=11.1.2027").wantRefusal(400, "bad_until")
}

func TestTheCalendarFollowsThePlayersOwnDate(t *testing.T) {
	v := newVisitor(t).at("2027-01-11 19:00-08")
	v.get("/calendar").wantCount(`[data-today="2027-01-12"] [aria-current=date][href$="12"]`, 1)
	v.get("/calendar?date=2027-01-11").wantCount(`[data-today="2027-01-11"] [aria-current=date][href$="11"]`, 1)
	v.get("/calendar?until=2026-01-01").wantCount("[data-today]", 0)
}

func TestTheCalendarSaysWhichDaysAreNoLongerKept(t *testing.T) {
	v := newVisitor(t).at(january(13) + " 12:00Z")
	v.become(&player.Player{Record: record.Record{Days: record.Days{KeptFrom: deal.Changeover - 13}}})
	v.get("/calendar").wantText("#kept", "before 29 December 2026").wantCount(`[aria-label="Mon, 28 December 2026, no longer kept"]`, 1).
		wantCount(`[aria-label="Tue, 29 December 2026, not played"]`, 1)
}

func TestAnUnwinnableOrUsedUpDailyIsLostOnEveryPage(t *testing.T) {
	for _, form := range []string{"", "from=D"} {
		v := newVisitor(t)
		v.winAtNoon(january(11))
		board, _ := v.at(january(12) + " 12:00Z").daily(january(12))
		if form == "" {
			v.walk(board, strings.Repeat("DU", 12))
		} else {
			v.post("/retry", form)
		}
		v.walk("42", winning)
		v.current().wantCount("[data-unless]:not([hidden])", 0)
		v.wantDays("30")
		v.at(january(13)+" 09:00Z").get("/stats").wantCount(`main a[href^="/daily"]`, 0)
		v.wantStreak(0, 1)
	}
}
