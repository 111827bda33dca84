package handlers_test

import (
	"fmt"
	"strings"
	"testing"

	"minefield/handlers"
)

func TestWhatIsStuckToALinkMakesNoDifference(t *testing.T) {
	challenge := sent(t, winning)
	for _, prefix := range []string{"", "/mines"} {
		v := newVisitor(t)
		base, _ := handlers.ParseBaseURL(origin + prefix)
		v.restart(handlers.Config{Secret: secret, BaseURL: base})
		v.get(prefix + "/b/42")
		for _, link := range []string{
			"/", "/b/42", "/b/7-16x16-15-72", "/daily", "/daily/2024-05-01", "/stats", "/help", "/new", "/b/42?format=text",
			"/b/42/review?route=DDR", "/b/42/review?route=DDR&step=1", strings.TrimPrefix(challenge, origin),
		} {
			want := v.get(prefix + link).wantStatus(200).body
			for stuck := range strings.FieldsSeq(`. , ; : ! ? ) ). ] } ' %22 %3E ... * ** _ __ ~~ %60 &gt; &quot; %3C/a%3E %22%3Elink%3C/a%3E
				](http://game.lan/b/1) %7Clink%3E [/url] 。 、 ！ ？ 」 ） 。次は … ” » ، ؟ । 🙂 ❤️ %20 %E2%80%8B`) {
				if got := v.get(prefix + link + escapeHigh(stuck)); got.body != want {
					t.Errorf("%s: status %d, and another page: %s", prefix+link+stuck, got.status, got.text("#problem, #message"))
				}
			}
		}
	}
}

// escapeHigh escapes what a browser would.
func escapeHigh(text string) string {
	var out strings.Builder
	for _, b := range []byte(text) {
		if b < 0x80 {
			out.WriteByte(b)
		} else {
			fmt.Fprintf(&out, "%%%02X", b)
		}
	}
	return out.String()
}

func TestOthersParametersMeanNothing(t *testing.T) {
	v := newVisitor(t).havingWon()
	want := v.get("/b/42").body
	for _, query := range []string{"favs=1", "utm_source=chat;x=%", "notice=unwinnable", "notice=cookies_blocked", "blocked=1"} {
		equal(t, query+" leaves the page alone", v.get("/b/42?"+query).body == want, true)
	}
	v.get(sent(t, winning)+".&amp;fbclid=1").wantText("#message", "Beat 1 star in 18 moves")
}

func TestALinkThatIsCutShortSaysSo(t *testing.T) {
	v := newVisitor(t)
	for _, link := range []string{"/b/7-16x16", "/b/7-", "/b/7-16x16-15-7", "/b/", "/b/42/rev", "/daily/2026-12", "/b/42?vs", "/b/42?vs="} {
		v.get(link).wantText("main", "cut short", "again")
	}
}

func TestARedirectRepeatsOnlySoMuch(t *testing.T) {
	v, long := newVisitor(t).stopAtRedirects(), strings.Repeat("d", 8000)
	for _, link := range []string{"/daily?vs=", "/?vs=", "/b/042?vs=", "/b/042/review?route=", "/b/042/review?x="} {
		if size := len(v.get(link + long).header.Get("Location")); size == 0 || size > 300 {
			t.Errorf("%s redirects to a link of %d bytes", link, size)
		}
	}
}

func TestALinkThatIsItsOwnLabelHasItsRouteOnce(t *testing.T) {
	const link = "/b/42/review?route=DDR"
	for _, stuck := range []string{"](" + origin + link + ")", "%7C" + origin + link + "%3E", "%22%3EDDR%3C/a%3E"} {
		newVisitor(t).get(link+stuck).wantCount(".strip i", 3)
	}
}
