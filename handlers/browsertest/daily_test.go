package browsertest

import (
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // A bare system has no zones.

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"minefield/game"
	"minefield/game/deal"
)

var (
	// It is already Thursday in UTC.
	wednesdayEvening = timeIn("America/Los_Angeles", "2027-01-13 19:00:00")
	wednesday        = deal.DayAt(wednesdayEvening)
)

func timeIn(zone, clock string) time.Time {
	place, err := time.LoadLocation(zone)
	if err != nil {
		panic(err)
	}
	at, err := time.ParseInLocation(time.DateTime, clock, place)
	if err != nil {
		panic(err)
	}
	return at
}

func dailyOf(t testing.TB, date deal.Day) game.BoardID {
	t.Helper()
	board, err := deal.Daily(date)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// fakeClock starts each page's Date at a given time, and lets a test run its intervals early.
const fakeClock = `{
	const [RealDate, realInterval] = [window.RealDate ??= Date, window.realInterval ??= setInterval];
	window.clock = {skew: %d - RealDate.now(), intervals: []};
	Date = class extends RealDate {
		constructor(...args) { super(...(args.length ? args : [Date.now()])); }
		static now() { return RealDate.now() + clock.skew; }
	};
	setInterval = (task, period) => (clock.intervals.push({task, period}), realInterval(task, period));
}`

// setClocks sets the server's time, and the time and zone of the pages that load from now on.
func (b *tab) setClocks(now time.Time) {
	b.now.Store(&now)
	configure(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: now.Location().String()}, emulation.SetTimezoneOverrideParams{})
	b.inject(fmt.Sprintf(fakeClock, now.UnixMilli()))
}

// leaveOpenFor lets time pass with the page open. Nobody touches it, so only its own timers can notice.
func (b *tab) leaveOpenFor(d time.Duration) {
	b.setClocks(b.clock().Add(d))
	b.want(`setTimeout(() => {
		clock.skew += %d;
		for (const {task, period} of clock.intervals) if (period <= 60_000) task();
	})`, d.Milliseconds())
}

// follow opens a page that the script leaves at once, and waits for the one where it arrives.
func (b *tab) follow(path, arrival string) {
	b.t.Helper()
	b.visit(blank)
	b.want(`setTimeout(() => location.assign(%q))`, path)
	b.awaitPage(arrival)
}

// awaitPage waits for a loaded page on which a condition holds, through any number of others.
func (b *tab) awaitPage(condition string) {
	b.t.Helper()
	arrived := chromedp.Evaluate[bool](`document.readyState === 'complete' && Boolean(` + condition + `)`)
	// Asking a page that is being replaced is an error, and means only not yet.
	if !eventually(func() bool { ok, err := chromedp.Run(b.ctx, arrived); return ok && err == nil }) {
		b.t.Fatalf("never true: %s\nThe page says: %s", condition, b.text("body"))
	}
}

// noteLeaving records each page's attempts to leave, which begin before anything shows.
const noteLeaving = `navigation.addEventListener('navigate', e => window.leaving ||= !e.destination.sameDocument)`

func (b *tab) wantToStayOn(selector, text string) {
	b.t.Helper()
	b.settle()
	b.outwaitTimers(0)
	b.want(`!window.leaving`)
	b.wantText(selector, text)
}

func newTabAt(t *testing.T, now time.Time) *tab {
	t.Helper()
	b := newTab(t, phone, "")
	b.setClocks(now)
	b.inject(noteLeaving)
	return b
}

func onBoard(board game.BoardID) string { return fmt.Sprintf(`location.pathname === '/b/%s'`, board) }

func onToday(date deal.Day) string {
	return fmt.Sprintf(`document.querySelector('#daily')?.dataset.today === '%s'`, date)
}

func TestANewcomerIsTakenToTheDailyOfTheirOwnDate(t *testing.T) {
	t.Parallel()
	// UTC is a day ahead of the first, and a day behind the second.
	for _, now := range []time.Time{wednesdayEvening, timeIn("Pacific/Kiritimati", "2027-01-13 07:00:00")} {
		b := newTabAt(t, now)
		b.follow("/daily", onBoard(dailyOf(t, wednesday)))
		b.wantToStayOn("h1", "13 January 2027")
		// Back must not return to the wrong board, which would only send them on again.
		b.want(`navigation.entries().at(-2).url.endsWith(%q)`, blank)

		// The server has been told the zone, so the next visit needs no second page.
		b.visit("/daily")
		b.want(`document.querySelector('#game').dataset.today === '2027-01-13'`)
		b.wantToStayOn("h1", "13 January 2027")
	}
}

func TestADailyThatWasAskedForByItsDateStays(t *testing.T) {
	t.Parallel()
	b := newTabAt(t, wednesdayEvening)
	b.visit("/daily/2027-01-14")
	b.wantToStayOn("h1", "14 January 2027")
}

func TestADailyUnderWayStaysThoughItIsNotOfThePlayersDate(t *testing.T) {
	t.Parallel()
	b := newTabAt(t, wednesdayEvening)
	b.havePlayed(dailyOf(t, wednesday+1).String(), "D")
	b.visit("/daily")
	b.wantToStayOn("h1", "14 January 2027")
}

func TestADailyLeftOpenPastMidnightMovesOnOnlyIfUntouched(t *testing.T) {
	t.Parallel()
	b := newTabAt(t, wednesdayEvening)
	b.visit("/learn") // Any page tells the server the zone.
	b.visit("/daily")
	b.leaveOpenFor(6 * time.Hour)
	b.awaitPage(onBoard(dailyOf(t, wednesday+1)))
	b.leaveOpenFor(72 * time.Hour)
	b.awaitPage(onBoard(dailyOf(t, wednesday+4)))

	b.walk("D")
	b.leaveOpenFor(24 * time.Hour)
	b.wantToStayOn("h1", "17 January 2027")
}

func TestTodayKeepsToThePlayersDateAndMovesOnAtMidnight(t *testing.T) {
	t.Parallel()
	b := newTabAt(t, wednesdayEvening)
	b.follow("/today", onToday(wednesday))
	b.leaveOpenFor(4*time.Hour + 50*time.Minute)
	b.wantToStayOn("#daily h2", "Wednesday")

	b.leaveOpenFor(11 * time.Minute)
	b.awaitPage(onToday(wednesday + 1))
	b.wantToStayOn("#daily h2", "Thursday")
	b.want(`location.search === ''`) // A bookmark must not keep the date.
	b.navigate(func() { b.tap("#play-daily") })
	b.wantText("h1", "14 January 2027")
}

func TestADeviceWhoseClockIsFarOutIsNotSentRoundInCircles(t *testing.T) {
	t.Parallel()
	b := newTabAt(t, wednesdayEvening.AddDate(0, 1, 0))
	b.now.Store(&wednesdayEvening)
	const asked = `performance.getEntriesByType('navigation')[0].name.includes('date=2027-02-13')`
	b.follow("/daily", asked)
	b.wantToStayOn("h1", "January 2027")
	b.follow("/today", asked)
	b.wantToStayOn("#daily h2", "Wednesday")
}

func TestTheWaitingDailyAndItsCountdownUseThePlayersOwnDate(t *testing.T) {
	t.Parallel()
	b := newTabAt(t, wednesdayEvening)
	b.visit("/daily/2020-01-02")
	b.wantText("#message", "Today's daily is waiting")
	b.navigate(func() { b.tap("#message [data-daily]") })
	b.wantText("h1", "13 January 2027")

	b.reach(dailyOf(t, wednesday).String(), strings.Repeat("RL", 20))
	b.visit("/today")
	b.leaveOpenFor(90 * time.Minute)
	b.await(`/at midnight, in 3\D+(30|29)\D/.test(document.querySelector('#countdown').innerText)`)
	b.visit("/daily/2020-01-02")
	b.want(`!document.querySelector('[data-unless]:not([hidden])')`)
}

func TestAnEndingLeftOpenPastMidnightOffersTheNewDaily(t *testing.T) {
	t.Parallel()
	b := newTabAt(t, wednesdayEvening)
	b.reach(dailyOf(t, wednesday).String(), strings.Repeat("RL", 20))
	b.leaveOpenFor(6 * time.Hour)
	b.await(`document.querySelector('[data-daily]:not([hidden])')`)
	b.outwaitGuard()
	b.navigate(func() { b.tap("#links [data-daily]") })
	b.wantText("h1", "14 January 2027")
}

func TestADailyWonInTheMorningIsNotStaleTheNext(t *testing.T) {
	t.Parallel()
	b := newTabAt(t, timeIn("UTC", "2027-01-13 08:00:00"))
	b.reach(parOf(dailyOf(t, wednesday)))
	b.leaveOpenFor(24 * time.Hour)
	b.await(`document.querySelector('#links [data-daily]:not([hidden])')`)
	b.await(`document.querySelector('#result [aria-current=date]').href.endsWith('2027-01-14')`)
}

func TestTodayWaitsForTheConnectionBeforeItMovesOn(t *testing.T) {
	t.Parallel()
	b := newTabAt(t, wednesdayEvening)
	b.follow("/today", onToday(wednesday))
	b.cut()
	b.leaveOpenFor(6 * time.Hour)
	b.outwaitTimers(0)
	b.wantToStayOn("#daily h2", "Wednesday")
	b.fault.Store(nil)
	b.leaveOpenFor(time.Minute)
	b.awaitPage(onToday(wednesday + 1))
}

func TestTheCalendarOpensWithThePlayersOwnDateInView(t *testing.T) {
	t.Parallel()
	b := newTabAt(t, timeIn("America/Los_Angeles", "2027-01-30 19:00:00"))
	for _, s := range []screen{phone, shortLandscape} {
		b.resize(s)
		b.follow("/calendar", `document.querySelector('[aria-current=date]')?.href.endsWith('2027-01-30')`)
		b.wantOnScreen("[aria-current=date] b")
	}
}
