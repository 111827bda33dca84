package handlers_test

import (
	"strings"
	"testing"
	"time"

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
	asked := v.get(link+").").wantText("table", "Played12", "Ana", "EasyHard")
	equal(t, "stats before confirming", v.stats(), stats{Played: 1})

	v.press(asked, "Use the backup")
	done := v.press(asked, "Use the backup")
	equal(t, "stats after confirming twice", v.stats(), old.stats())
	v.wantRoute("42", ontoMine)
	v.get("/new").wantCount("[value=hard][checked]", 1)
	v.get(link).wantText("main", "already has").wantCount("main button", 0)

	v.press(v.get(done.find("#replaced a").AttrOr("href", "")), "Use the backup")
	equal(t, "stats brought back", v.stats(), stats{Played: 1})
}

func TestADamagedBackupSaysSo(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", winning)
	_, code, _ := strings.Cut(v.get("/stats").text("#backup-link"), "=")
	_, challenge, _ := strings.Cut(sent(t, winning), "=")
	for _, damaged := range []string{"", code[:len(code)-5], code[:20] + "77" + code[22:], challenge} {
		v.get("/restore?code="+damaged).wantStatus(400).wantText("#problem", "damaged")
		v.post("/restore?format=json", "code="+damaged).wantRefusal(400, "bad_code")
	}
	equal(t, "games won", v.stats().Won, 1)
}
