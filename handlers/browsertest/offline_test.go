package browsertest

import (
	"fmt"
	"net/http"
	"testing"
)

func (l *link) cut() {
	drop := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	l.fault.Store(&drop)
}

func TestAFormThatCannotBePostedSaysSoAndStays(t *testing.T) {
	t.Parallel()
	lose := func(b *tab) { b.walk(ontoMine); b.outwaitGuard() }
	for name, c := range map[string]struct {
		path    string
		prepare func(*tab)
		button  string
		after   string
	}{
		"Start again":            {"/b/42", func(b *tab) { b.walk("DD"); b.openMenu(); b.click("#about summary") }, "#about .restart button", `document.querySelector('#after').value === ''`},
		"Carry on":               {"/b/42", lose, "#carry-on", `document.querySelector('#after').value === 'DDRDR'`},
		"Next":                   {"/b/42", lose, "#next [action$='/new'] button", `location.pathname !== '/b/42'`},
		"Start again at the end": {"/b/42", func(b *tab) { b.reach("42", winning); b.openMenu() }, "#replay", `document.querySelector('#after').value === ''`},
		"Carry on in a review":   {"/b/42", func(b *tab) { lose(b); b.visit("/b/42/review?route=DDR&step=3") }, "#stepper form button", `document.querySelector('#after').value === 'DD'`},
		"Join a table": {"/b/42", func(b *tab) {
			friend := b.open(b.t, laptop, "")
			friend.reach("42", winning)
			b.visit(friend.content("#summary a"))
			lose(b)
		}, "#join", `location.pathname === '/b/42/table' && document.querySelectorAll('tr:has(td)').length === 2`},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, laptop, c.path)
			c.prepare(b)
			b.cut()
			b.click(c.button)
			b.await(`document.querySelector('#alert [open]')?.innerText.includes('could not be reached')`)
			b.settle()
			b.fault.Store(nil)
			b.navigate(func() { b.want(`[document.querySelector(%q).click()]`, c.button) })
			b.want(c.after)
		})
	}
}

func TestANoticeSurvivesAFormThatTheScriptPosts(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.walk("DD")
	b.inAnotherTab("/move", "dir=down")
	b.openMenu()
	b.click("#about summary")
	b.navigate(func() { b.click("#about .restart button") })
	b.wantRoute("DDD")
	b.wantText("#alert", "out of date")
}

func TestAFormThatIsAnsweredWithAPageShowsThatPage(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "")
	b.reach("42", ontoMine)
	b.outwaitGuard()
	b.want(`document.querySelector('#next [name=rows]').value = 21`)
	b.navigate(func() { b.click("#next [action$='/new'] button") })
	b.wantText("#error", "not 21")
}

func TestAWiFiLoginPageLeadsToSigningIn(t *testing.T) {
	t.Parallel()
	for _, status := range []int{http.StatusOK, http.StatusNetworkAuthenticationRequired} {
		portal := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(status)
			_, _ = fmt.Fprint(w, "<!doctype html><h1>Guest Wi-Fi</h1>")
		})
		b := newTab(t, phone, "/b/42")
		b.fault.Store(&portal)
		b.arrows("D")
		b.wantRoute("")
		b.wantText("#alert", "sign in again")

		b.fault.Store(nil)
		b.walk(ontoMine)
		b.outwaitGuard()
		b.fault.Store(&portal)
		b.tap("#carry-on")
		b.await(`document.querySelector('#alert a')`)
		b.outwaitDoubleTap()
		b.navigate(func() { b.tap("#alert a") })
		b.wantText("h1", "Guest Wi-Fi")
	}
}
