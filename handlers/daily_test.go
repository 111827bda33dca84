package handlers_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"minefield/handlers"
)

// at sets the server's clock.
func (v *visitor) at(moment string) *visitor {
	v.t.Helper()
	now, err := time.Parse("2006-01-02 15:04Z07", moment)
	if err != nil {
		v.t.Fatal(err)
	}
	v.restart(handlers.Config{Secret: secret, Now: func() time.Time { return now }})
	return v
}

// daily finds a date's board, and the route that wins it at par.
func (v *visitor) daily(date string) (id, route string) {
	v.t.Helper()
	id = v.get("/daily/" + date + "?format=json").wantStatus(200).state().Board
	return id, parRoute(id)
}

func (v *visitor) winDaily(date string) { v.t.Helper(); v.walk(v.daily(date)) }

func (v *visitor) winAtNoon(dates ...string) {
	v.t.Helper()
	for _, date := range dates {
		v.at(date + " 12:00Z").winDaily(date)
	}
}

func (v *visitor) wantStreak(current, best int) {
	v.t.Helper()
	s := v.stats()
	equal(v.t, "the streak and the best", [2]int{s.Streak, s.BestStreak}, [2]int{current, best})
}

func TestTheDailyIsTheUTCDates(t *testing.T) {
	v := newVisitor(t).at("2026-12-26 09:00+14")
	equal(t, "today's", v.get("/daily").url.Path, "/b/261225085")
	equal(t, "with a slash", v.get("/daily/").url.Path, "/b/261225085")
	page := v.get("/b/261225085").wantText("title", "25 December 2026").wantText("h1", "Daily for 25 December 2026")
	v.get(page.link("Day before")).wantText("#about", "24 December 2026")
	v.get("/daily/2020-01-01.").wantText("#about", "1 January 2020").wantCount(`a:contains("Day before")`, 0)
	equal(t, "pasted as a seed", v.post("/new", "seed=http://game.lan/daily/2026-12-25").url.Path, "/b/261225085")
}

func TestADateThatHasNoDailyIsAClear404(t *testing.T) {
	v := newVisitor(t).at("2026-12-25 09:59Z")
	for date, want := range map[string]string{
		"2026-12-26": "not begun anywhere", "2019-12-31": "from 2020", "2026-02-29": "not a date", "today": "not a date", "25/12/2026": "not a date",
	} {
		v.get("/daily/"+date).wantStatus(404).wantText("#problem", want)
	}
	v.at("2026-12-25 10:00Z").get("/daily/2026-12-26").wantStatus(200)
}

func TestAnOlderOrEndedBoardPointsToToday(t *testing.T) {
	const shown = "[data-unless]:not([hidden])"
	v := newVisitor(t).at("2026-12-25 18:30Z").havingWon()
	v.get("/daily").wantCount(shown, 0)
	v.get("/daily/2026-12-20").wantText(shown, "Today's daily is waiting")
	v.get("/b/42").wantCount(shown, 0)
	v.walk("42", winning)
	v.get("/b/42").wantCount(shown, 1)

	v.winDaily("2026-12-25")
	v.current().wantCount(shown, 0).wantText("#streak", "Daily streak: 1 day.")
	v.get("/today").wantText("#countdown", "at midnight UTC, in 5 h 30 min")
	v.get("/b/42").wantCount(shown, 0)
	v.at("2026-12-26 00:00Z").get("/b/261225085").wantCount(shown, 1)
}

func TestThreeWinsMakeAStreakOfThree(t *testing.T) {
	for name, dates := range map[string][]string{
		"a leap day":   {"2028-02-28", "2028-02-29", "2028-03-01"},
		"a year's end": {"2026-12-30", "2026-12-31", "2027-01-01"},
	} {
		t.Run(name, func(t *testing.T) {
			v := newVisitor(t)
			v.winAtNoon(dates...)
			v.wantStreak(3, 3)
		})
	}
}

// pushOutEveryGame fills the cookie with games that are well under way.
func (v *visitor) pushOutEveryGame() {
	for seed := range 120 {
		v.walk(strconv.Itoa(100+seed), "RLR")
	}
}

func TestAReplayAddsNothingToTheStreak(t *testing.T) {
	v := newVisitor(t)
	v.winAtNoon("2026-12-24", "2026-12-25")
	v.post("/retry", "")
	v.winDaily("2026-12-25")
	v.wantStreak(2, 2)

	v.pushOutEveryGame()
	yesterday, _ := v.daily("2026-12-24")
	v.at("2026-12-25 11:00Z").wantRoute(yesterday, "")
	v.winDaily("2026-12-24")
	v.current().wantText("#summary", ", replay")
	v.wantStreak(2, 2)
	equal(t, "games played", v.stats().Played, 2)
}

func TestTodaysDailyIsNeverForgotten(t *testing.T) {
	v := newVisitor(t).at("2026-12-25 12:00Z")
	board, route := v.daily("2026-12-25")
	v.walk(board, route[:1])
	v.pushOutEveryGame()
	link := v.walk(board, route[1:]).ChallengeURL
	v.wantStreak(1, 1)
	v.pushOutEveryGame()
	equal(t, "its link", v.get("/daily?format=json").state().ChallengeURL, link)
}

func TestOnlyAMoveReservesADate(t *testing.T) {
	v := newVisitor(t).at("2026-12-24 23:59-12")
	board, route := v.daily("2026-12-24")
	v.post("/flag", "cell=1,9")
	v.post("/hint", "")
	v.post("/flag", "cell=1,9&on=0")
	v.at("2026-12-25 00:01-12").walk(board, route)
	v.wantStreak(0, 0)
}

func TestWinningTomorrowsDailyFirstKeepsTheStreak(t *testing.T) {
	v := newVisitor(t)
	v.winAtNoon("2026-12-23", "2026-12-24")
	v.at("2026-12-25 12:00Z").winDaily("2026-12-26")
	v.wantStreak(2, 2)
	v.winDaily("2026-12-25")
	v.wantStreak(4, 4)
}

func TestTheDailyFollowsTheBrowsersZone(t *testing.T) {
	v := newVisitor(t).at("2026-12-24 19:00-08").havingWon()
	page := v.get("/daily").wantText("title", "25 December")
	equal(t, "the dates not on offer", page.find("[data-unless]").AttrOr("data-unless", ""), "2026-12-25")
	v.setCookie("minefield_zone", "-480")
	v.get("/daily").wantText("title", "24 December")

	v.winDaily("2026-12-25")
	v.current().wantText("[data-unless]:not([hidden])", "Today's daily")
	v.winDaily("2026-12-24")
	v.get("/today").wantText("#countdown", "at midnight, in 5 h 0 min")
}

func TestALossEndsTheStreakForGood(t *testing.T) {
	for name, lose := range map[string]func(*visitor){
		"losing":     func(v *visitor) { v.walk("261225085", outOfMoves) },
		"restarting": func(v *visitor) { v.walk("261225085", "D"); v.post("/retry", "") },
	} {
		t.Run(name, func(t *testing.T) {
			v := newVisitor(t)
			v.winAtNoon("2026-12-23", "2026-12-24")
			lose(v.at("2026-12-25 12:00Z"))
			v.wantStreak(0, 2)
			v.post("/retry", "")
			v.winDaily("2026-12-25")
			v.wantStreak(0, 2)
			v.winAtNoon("2026-12-26")
			v.wantStreak(1, 2)
		})
	}
}

func TestAMissedDayEndsTheStreak(t *testing.T) {
	v := newVisitor(t)
	v.winAtNoon("2028-02-27", "2028-02-28")
	v.at("2028-02-29 23:59-12").wantStreak(2, 2)
	v.at("2028-03-01 00:00-12").wantStreak(0, 2)
	v.winDaily("2028-02-29") // too late
	v.winDaily("2028-03-01")
	v.wantStreak(1, 2)
}

func TestLosingAPastDailyLeavesTheStreak(t *testing.T) {
	v := newVisitor(t)
	v.winAtNoon("2026-12-25")
	board, _ := v.daily("2026-12-01")
	v.walk(board, outOfMoves)
	v.current().wantText("#streak", "Only a first attempt on the day counts.")
	v.wantStreak(1, 1)
}

func TestAGameBegunAt2359CountsForItsOwnDate(t *testing.T) {
	v := newVisitor(t).at("2026-12-24 23:59-12")
	board, route := v.daily("2026-12-24")
	v.walk(board, route[:1])
	v.at("2026-12-25 08:00-12").winDaily("2026-12-25")
	v.wantStreak(1, 1)
	v.walk(board, route[1:])
	v.wantStreak(2, 2)
}

func TestAStreakCanBeKeptAtEitherEndOfTheEarth(t *testing.T) {
	for _, clock := range []string{"00:00+14", "23:59+14", "00:00-12", "23:59-12"} {
		v := newVisitor(t)
		for i, date := range strings.Fields("2026-12-31 2027-01-01") {
			v.at(date+" "+clock).wantStreak(i, i)
			v.winDaily(date)
		}
		v.wantStreak(2, 2)
	}
}

func TestAfterASkippedDayTheEndingTellsTheTruth(t *testing.T) {
	afterSkipping := func() *visitor {
		v := newVisitor(t)
		v.winAtNoon("2026-12-21", "2026-12-22", "2026-12-23")
		return v.at("2026-12-25 09:00Z") // It is still the 24th in Hawaii.
	}
	v := afterSkipping()
	v.walk("261225085", outOfMoves)
	v.get("/b/261225085").wantText("#streak", "Daily streak: 0 days")
	v.wantStreak(0, 3)

	v = afterSkipping()
	v.winDaily("2026-12-25")
	v.get("/b/261225085").wantText("#streak", "Win the daily for 24 December 2026 to save your streak of 3 days").wantCount(`#streak a[href="/daily/2026-12-24"]`, 1)
	v.winDaily("2026-12-24")
	v.wantStreak(5, 5)
}
