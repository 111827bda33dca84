package handlers_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"minefield/handlers"
)

func (v *visitor) under(base string, config handlers.Config) *visitor {
	v.t.Helper()
	var err error
	config.BaseURL, err = handlers.ParseBaseURL(base)
	if err != nil {
		v.t.Fatal(err)
	}
	v.restart(config)
	return v
}

func TestABaseURLNeedsAHostThatCanExist(t *testing.T) {
	label := strings.Repeat("a", 63)
	for _, host := range []string{
		"nas", "my_nas.lan:65535", "games.example.", "3d-games.example", "bücher.example", "xn--bcher-kva.example", "ゲーム.example",
		"192.168.1.20:8080", "[2001:db8::1]:8443", label + ".example",
	} {
		if base, err := handlers.ParseBaseURL("https://" + host + "/mines"); err != nil || base.String() != "https://"+host+"/mines" {
			t.Errorf("%s was read as %s, %v", host, base, err)
		}
	}
	for _, host := range []string{
		"hunter2.exampleSESSION_SECRET=ABC", "hunter2.example,b.example", "${hunter2}", "$hunter2", "hunter2.example'", `hunter2.example"`,
		"*.hunter2.example", ".hunter2", "hunter2..example", "hunter2:65536", "[hunter2]", "hunter2" + label, strings.Repeat(label+".", 4) + "hunter2",
	} {
		if _, err := handlers.ParseBaseURL("https://" + host); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", host, err)
		}
	}
}

func TestTheServersOwnAddressKeepsGamesUnderAPrefix(t *testing.T) {
	v := newVisitor(t).under("https://games.example/mines", handlers.Config{Secret: secret})
	first := v.get("/").url.Path
	equal(t, "the second visit", v.get("/").url.Path, first)
	v.pressAll(v.get("/b/42"), outOfMoves)
	v.get("/b/42").wantText("#headline", "You lost.")
	equal(t, "games played", v.stats().Played, 1)

	v.stopAtRedirects().get("/healthz").wantStatus(200)
	v.get("/stats?prefixed").wantStatus(200) // as a silent proxy would pass the redirect on
	v.header.Set("X-Forwarded-Proto", "https")
	v.get("/stats").wantStatus(200)
}

func TestAnInstanceHigherUpTheHostIsNoLoss(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "D")
	v.under(origin+"/games/mines", handlers.Config{Secret: "the secret of the second instance"})
	v.press(v.get("/games/mines/b/42").wantCount(".notice, #error", 0), "Move right").wantText("#moves", "1").wantCount(".notice, #error", 0)

	v.dropCookie("minefield")
	v.under(origin+"/games/mines", handlers.Config{Secret: "a secret that has been changed"})
	v.get("/games/mines/b/42").wantText("#alert", "could not be read")
}

func TestARefusedFormNamesWhatDidNotMatch(t *testing.T) {
	v := newVisitor(t).under("https://games.example", handlers.Config{Secret: secret})
	v.header.Set("Origin", "http://nas:8000")
	page := v.post("/move", "board=42&dir=d").wantStatus(403).wantText("#problem", "http://nas:8000", "game.lan", "https://games.example", "Host header")
	equal(t, "it says to set what is set", strings.Contains(page.body, "set BASE_URL"), false)
}

// A shadowedJar is a browser's after an https visit: plain http can neither read
// nor replace the Secure cookies.
type shadowedJar struct{ http.CookieJar }

func (j shadowedJar) SetCookies(u *url.URL, cookies []*http.Cookie) {
	j.CookieJar.SetCookies(u, slices.DeleteFunc(cookies, func(c *http.Cookie) bool { return c.Name == "minefield" || c.Name == "minefield_board" }))
}

func TestPlainHTTPAfterHTTPSGivesTheTrueCause(t *testing.T) {
	v := newVisitor(t)
	v.setCookie("minefield_zone", "60")
	v.client.Jar = shadowedJar{v.client.Jar}
	for _, page := range []reply{v.press(v.get("/b/42"), "Move down"), v.post("/move?format=fragment", "board=42&after=&dir=d")} {
		equal(t, "the link", page.wantText("#alert", "played here over https").link("Use https"), "https://game.lan/b/42")
	}
}

func TestOnlyTheListedSitesMayFrameTheGame(t *testing.T) {
	v := newVisitor(t)
	policy := func() string {
		_, ancestors, _ := strings.Cut(v.get("/b/42").header.Get("Content-Security-Policy"), "frame-ancestors ")
		return ancestors
	}
	equal(t, "by default", policy(), "'none'")
	origins, err := handlers.ParseFrameAncestors(" HTTPS://Dash.example/, http://nas:3000\thttps://*.home.example")
	v.restart(handlers.Config{Secret: secret, FrameAncestors: origins})
	if want := "https://dash.example http://nas:3000 https://*.home.example"; err != nil || policy() != want {
		t.Errorf("%q, %v", policy(), err)
	}
	for _, bad := range []string{"dash.example", "*", "https://a.example/page", "https://a.example;script-src"} {
		if _, err := handlers.ParseFrameAncestors(bad); err == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
	v.client.Jar = nil
	v.press(v.get("/b/42"), "Move down").wantText("#alert", "In a frame").wantCount("#alert a[target]", 1)
}

func TestAnotherSitesFrameGetsCookiesOfItsOwn(t *testing.T) {
	v := newVisitor(t)
	v.restart(handlers.Config{Secret: secret, FrameAncestors: []string{"https://dash.example"}})
	v.client.Jar = nil
	for _, c := range []struct {
		header      http.Header
		partitioned bool
	}{
		{http.Header{"Sec-Fetch-Dest": {"iframe"}, "Sec-Fetch-Site": {"cross-site"}}, true},
		{http.Header{"Cookie": {"minefield_frame=1"}}, true},
		{http.Header{"Sec-Fetch-Dest": {"document"}, "Sec-Fetch-Site": {"cross-site"}}, false},
	} {
		v.header = c.header
		v.header.Set("X-Forwarded-Proto", "https")
		cookie, err := http.ParseSetCookie(v.get("/b/42").header.Get("Set-Cookie"))
		if err != nil || cookie.Partitioned != c.partitioned || (cookie.SameSite == http.SameSiteNoneMode) != c.partitioned {
			t.Errorf("%v: %v, %v", c.header, cookie, err)
		}
	}
}

func TestAPreviewsTitleFollowsTheLanguageButItsPictureDoesNot(t *testing.T) {
	titles, pictures := map[string]bool{}, map[string]bool{}
	for _, language := range []string{"en", "es", "de", "ja"} {
		v := newVisitor(t)
		v.header.Set("Accept-Language", language)
		page := v.get("/b/42")
		titles[page.find(`[property="og:title"]`).AttrOr("content", "")] = true
		pictures[v.get(page.find(`[property="og:image"]`).AttrOr("content", "")).wantStatus(200).body] = true
	}
	equal(t, "titles", len(titles), 4)
	equal(t, "pictures", len(pictures), 1)
}

func TestIconsHaveStableAddresses(t *testing.T) {
	v := newVisitor(t).under(origin+"/mines", handlers.Config{Secret: secret})
	for link, want := range map[string]string{"/favicon.ico": "image/x-icon", "/mines/favicon.ico": "image/x-icon", "/mines/icon.png": "image/png"} {
		equal(t, link, v.stopAtRedirects().get(link).wantStatus(200).header.Get("Content-Type"), want)
	}
	v.get("/mines/help").wantCount("[rel=manifest][crossorigin=use-credentials]", 1)
}

func TestTheInstalledAppStartsAtToday(t *testing.T) {
	v := newVisitor(t)
	manifest := decode[struct {
		Start string `json:"start_url"`
		Icons []struct{ Src, Type string }
	}](v.get(v.get("/help").find("[rel=manifest]").AttrOr("href", "")))
	equal(t, "start", manifest.Start, "/today")
	equal(t, "icons", len(manifest.Icons), 2)
	for _, icon := range manifest.Icons {
		equal(t, icon.Src, v.get(icon.Src).wantStatus(200).header.Get("Content-Type"), icon.Type)
	}
}

func TestAPrefixThatIsAlsoARouteWorksWhenTheProxyKeepsIt(t *testing.T) {
	for prefix := range strings.FieldsSeq("/learn /daily /b /stats /move /static") {
		v := newVisitor(t).under(origin+prefix, handlers.Config{Secret: secret})
		v.get(prefix+"/").wantCount("[role=cell]", 100)
		v.get(prefix+"/learn/2").wantText("#level", "2 of 6")
		v.get(prefix+"/daily").wantText("h1", "Daily")
		page := v.press(v.get(prefix+"/b/42"), "Move down").wantText("#moves", "1")
		v.get(page.find("script").AttrOr("src", "")).wantStatus(200)
	}
}
