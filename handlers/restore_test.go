package handlers_test

import (
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"minefield/game/deal"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/handlers"
)

func TestStatsMoveToAnotherServerOnceConfirmed(t *testing.T) {
	old := newVisitor(t)
	old.winAtNoon("2026-12-24", "2026-12-25")
	old.post("/name", "name=Ana")
	old.post("/new", "level=hard")
	page := old.get("/stats")
	link := page.text("#backup-link")
	equal(t, "the QR code", old.scan(page), link)
	equal(t, "backup_url", strings.Contains(old.get("/stats?format=json").body, `"backup_url":"`+link+`"`), true)

	v := newVisitor(t)
	v.restart(handlers.Config{Secret: "the secret of some other server", Now: func() time.Time { return time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC) }})
	v.walk("42", ontoMine)
	asked := v.get(link+").").wantText("table", "Stars06Daily streak02Stars on the journey00Played13", "–Ana", "EasyHard")
	equal(t, "stats before confirming", v.stats(), stats{Played: 1})

	v.press(asked, "Use the backup")
	done := v.press(asked, "Use the backup")
	want := old.stats()
	want.Played++ // The game saved here is added.
	equal(t, "stats after confirming twice", v.stats(), want)
	v.wantRoute("42", ontoMine)
	v.get("/new").wantCount("[value=hard][checked]", 1)
	v.get(link).wantText("main", "already has").wantCount("main button", 0)

	v.press(v.get(done.link("Undo")).wantText("main", "Played31", "puts back your name and level"), "Use the backup")
	equal(t, "stats brought back", v.stats(), stats{Played: 1, Streak: 2, BestStreak: 2})
	v.get("/new").wantCount("[value=easy][checked]", 1)
}

func TestADamagedBackupSaysSo(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", winning)
	_, code, _ := strings.Cut(v.get("/stats").text("#backup-link"), "=")
	_, challenge, _ := strings.Cut(sent(t, winning), "=")
	for _, damaged := range []string{"x", code[:len(code)-5], code[:20] + "77" + code[22:], challenge} {
		v.get("/restore?code="+damaged).wantStatus(400).wantText("#alert", "damaged")
		v.post("/restore?format=json", "code="+damaged).wantRefusal(400, "bad_code")
	}
	equal(t, "games won", v.stats().Won, 1)
}

func (v *visitor) backup() string { return v.get("/stats").text("#backup-link") }

func (v *visitor) restore(link string) reply {
	return v.post("/restore", "code="+url.QueryEscape(link))
}

func TestDailiesWonInEitherBrowserMakeOneStreak(t *testing.T) {
	a, b := newVisitor(t), newVisitor(t)
	a.winAtNoon("2026-12-20", "2026-12-21", "2026-12-22", "2026-12-23", "2026-12-24")
	b.at("2026-12-24 12:00Z")
	yesterday, _ := b.daily("2026-12-24")
	b.walk(yesterday, outOfMoves)
	b.winAtNoon("2026-12-25")
	for range 2 {
		b.restore(a.backup())
		b.wantStreak(6, 6)
		equal(t, "played and won", [2]int{b.stats().Played, b.stats().Won}, [2]int{7, 6}) // The 24th was played in both.
	}
	b.get("/stats").wantText("main", "5 more games are in the totals")
	b.winAtNoon("2026-12-26")
	b.wantStreak(7, 7)
}

func TestABoardSpentInTheOtherBrowserIsAReplay(t *testing.T) {
	a, b := newVisitor(t), newVisitor(t)
	a.walk("10", outOfMoves)
	a.winAtPar(a.get("/b/2"))
	a.walk("42", ontoMine)
	b.walk("42", "DD")
	b.restore(a.backup())
	for _, board := range []string{"10", "2"} {
		b.winAtPar(b.get("/b/"+board)).wantText("#result", "replay")
	}
	b.walk("42", winning[2:])
	equal(t, "stats", b.stats(), a.stats())
}

func TestRestoringYourOwnBackupKeepsLaterGames(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", winning)
	link := v.backup()
	v.walk("1", outOfMoves)
	want := v.stats()
	v.get(link).wantText("main", "already has")
	v.restore(link).wantCount("#replaced a", 0)
	equal(t, "stats", v.stats(), want)
}

func TestResultsSentUnderEitherTagAreYourOwn(t *testing.T) {
	a, b := newVisitor(t), newVisitor(t)
	fromA := a.walk("1", outOfMoves).ChallengeURL
	table := b.paste(b.walk("42", winning).ChallengeURL).url.String()
	b.restore(a.backup())
	b.get(table).wantCount("[data-own]", 1).wantCount(`button:contains("Add my")`, 0)
	b.paste(table+" "+b.get("/b/42?format=json").state().ChallengeURL).wantCount("#results [data-own]", 1)
	b.get(fromA).wantText("main", "your own game")
}

func TestTheFirstReleasedCodeAddsItsTotals(t *testing.T) {
	code, err := os.ReadFile("../game/codec/testdata/backup-v1")
	if err != nil {
		t.Fatal(err)
	}
	v := newVisitor(t).at("2026-12-25 12:00Z")
	v.walk("1", outOfMoves)
	page := v.press(v.get("/restore?code="+strings.TrimSpace(string(code))), "Use the backup")
	page.wantText("main", "2 more games are in the totals")
	equal(t, "played", v.stats().Played, 3)
}

func TestTheRestoreBoxTakesALinkOrACode(t *testing.T) {
	a, b := newVisitor(t), newVisitor(t)
	a.walk("42", winning)
	link := a.backup()
	_, code, _ := strings.Cut(link, "=")
	b.get(b.get("/stats").link("Bring stats")).wantStatus(200).wantCount("textarea[name=code]", 1)
	for _, typed := range []string{
		link, " " + strings.ToUpper(code) + "\r\n", "Here: <" + link + "> thanks", `"` + code + `"`,
		link[:60] + "\r\n> " + link[60:], "https://mail.example/?url=" + url.QueryEscape(link) + "&x=1",
	} {
		b.get("/restore?code="+url.QueryEscape(typed)).wantStatus(200).wantText("main", "Use the backup")
	}
	b.get("/restore?code="+url.QueryEscape("not <a> code")).wantStatus(400).wantText("textarea", "not <a> code")
}

func TestOnlyARestoreSaysThatStatsWereRestored(t *testing.T) {
	a, b := newVisitor(t), newVisitor(t)
	a.walk("42", winning)
	address := b.restore(a.backup()).wantText("#replaced", "have been restored").url.String()
	for _, v := range []*visitor{a, b} {
		equal(t, "it says so", strings.Contains(v.get(address).body, "restored"), false)
	}
}

func TestAGameThatCanNoLongerBeWonIsLostEverywhereAndCountsOnce(t *testing.T) {
	const daily, noon = "261225085", "2026-12-25 12:00Z"
	wander := strings.Repeat("RL", 12)
	a := newVisitor(t)
	a.winAtNoon("2026-12-24")
	a.at(noon)
	a.walk(daily, wander)
	a.walk("42", wander)
	want := a.stats()
	if want.Played != 3 || want.Won != 1 || want.Streak != 0 {
		t.Fatalf("the stats are %+v", want)
	}
	a.get("/today").wantCount(`[aria-current=date][aria-label$=lost]`, 1).wantText("#play-daily", "result")
	a.get(a.backup()).wantText("main", "already has")

	b := newVisitor(t).at(noon)
	b.restore(a.backup())
	b.walk(daily, parRoute(daily))
	b.walk("42", winning)
	equal(t, "stats after winning both elsewhere", b.stats(), want)

	a.restore(b.backup())
	a.wantRoute("42", wander)
	if list := a.get("/stats").wantText("main", "Lost after 24 moves").text("main"); strings.Contains(list, "replay") {
		t.Errorf("no game was replayed, but the page says %s", list)
	}
	a.walk("42", strings.Repeat("RL", 8))
	equal(t, "stats after the game's end", a.stats(), want)
}

func TestAReplayAfterARestoreIsNotOfferedToATableThatHasThePlayer(t *testing.T) {
	b, c := newVisitor(t), newVisitor(t)
	table := strings.Replace(b.walk("42", "RL"+winning).ChallengeURL, "?", "/table?", 1)
	c.restore(b.backup())
	c.walk("42", winning)
	page := c.get(table+"&vs="+strings.Split(sent(t, ontoMine), "=")[1]).wantText("main table", "You")
	equal(t, "the offer to join", strings.Contains(page.text("main"), "Add my result"), false)
	c.get(strings.Replace(page.url.RequestURI(), "/table", "", 1)).wantCount("#join", 0)
}

func TestTheQRCodeIsOfferedOnlyWhileAPhoneCanShowIt(t *testing.T) {
	v := newVisitor(t)
	for seed := 1; seed <= 100; seed++ {
		v.post("/retry?format=json", fmt.Sprint("from=D&board=", seed))
	}
	page := v.get("/stats")
	equal(t, "the QR code", v.scan(page), page.text("#backup-link"))

	p := &player.Player{Record: record.Record{Spent: make(record.Spent, 100)}}
	for date := range deal.Day(365) {
		p.Record.Days.Improve(deal.FirstDaily+date, record.Lost)
	}
	v.become(p)
	v.get("/stats").wantCount("#backup-link", 1).wantCount(".qr", 0)
}
