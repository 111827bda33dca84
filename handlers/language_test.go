package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"minefield/web/words"
)

func (r reply) language() string { return r.find("html").AttrOr("lang", "") }

func TestTheBrowserChoosesTheLanguageAndThePlayerOverridesIt(t *testing.T) {
	v := newVisitor(t)
	for header, want := range map[string]string{
		"": "en", "fr": "en", "es-MX,es;q=0.9": "es", "fr-CH, de;q=0.8, en;q=0.5": "de", "ja-JP": "ja", ";;": "en",
		"de,xx;q=0.1": "de", "xx, es;q=0.2, ja;q=0.5": "ja", "es;q=high,de;q=0.5": "de", "en_US.UTF-8,,ja": "ja", "de;q=0,xx": "en",
	} {
		v.header.Set("Accept-Language", header)
		page := v.get("/b/42")
		equal(t, "the language for "+header, page.language(), want)
		equal(t, "Vary", strings.Contains(strings.Join(page.header.Values("Vary"), ","), "Accept-Language, Cookie"), true)
	}
	v.header.Set("Accept-Language", "es")
	chosen := v.get(v.get("/b/42/review?route=DDR&step=2").link("Deutsch")).wantCount(".strip i:nth-child(2)[data-current]", 1)
	equal(t, "the language chosen", chosen.language(), "de")
	for _, link := range []string{"/help", "/nowhere", "/stats?lang=xx"} {
		equal(t, link, v.get(link).wantCount("#languages a", len(words.Languages())).language(), "de")
	}
}

func TestPlayingRenewsAChosenLanguage(t *testing.T) {
	v := newVisitor(t).stopAtRedirects()
	written := func(r reply) (all string) {
		for _, line := range r.header.Values("Set-Cookie") {
			if c, err := http.ParseSetCookie(line); err == nil && c.Name == "minefield_lang" {
				all += fmt.Sprintf("%s for %d days", c.Value, c.MaxAge/86400)
			}
		}
		return all
	}
	v.header.Set("Accept-Language", "es")
	v.get("/b/42")
	equal(t, "with no choice", written(v.post("/move", "dir=d")), "")
	v.get("/help?lang=de")
	equal(t, "a move", written(v.post("/move", "dir=d")), "de for 400 days")
	equal(t, "a move by the script", written(v.post("/move?format=fragment&changes=1", "dir=u")), "de for 400 days")
	for _, link := range []string{"/b/42", "/help", "/b/42/card.png", "/icon.png", "/manifest.webmanifest"} {
		equal(t, link, written(v.get(link)), "")
	}
	equal(t, "a new choice", written(v.post("/move", "dir=d&lang=ja")), "ja for 400 days")
}

func TestProgramsAndLinksKeepOutOfLanguages(t *testing.T) {
	v := newVisitor(t)
	v.get("/b/42?lang=ja")
	ended := v.walk("42", winning)
	equal(t, "share_text is English", strings.Contains(ended.ShareText, "Crossed in 18 moves"), true)
	equal(t, "the error is English", strings.Contains(v.post("/move?format=text", "dir=d").body, "already over"), true)
	page := v.get("/b/42?lang=ja")
	equal(t, "the shared link", page.text("#summary a"), ended.ChallengeURL)
	equal(t, "the shared text is English", strings.Contains(page.text("#summary"), "Crossed"), false)
	card := v.get("/b/42/card.png?lang=de")
	equal(t, "the preview", card.body == newVisitor(t).get("/b/42/card.png").body && card.header.Get("Set-Cookie") == "", true)
}

// Every page goes through the catalogue, so a word that is English in all of them was missed.
func TestNoEnglishIsLeftOnAJapanesePage(t *testing.T) {
	v := newVisitor(t).at("2026-12-25 12:00Z")
	v.header.Set("Accept-Language", "ja")
	v.walk("50017", "RDRDLL")
	v.post("/hint", "")
	v.winDaily("2026-12-25")
	v.walk("42", ontoMine)
	challenge := sent(t, winning)
	pages := []reply{v.post("/hint", "board=50017"), v.post("/new", "rows=99"), v.paste(challenge), v.get(v.get("/stats").text("#backup-link"))}
	for _, link := range []string{"/b/1", challenge, "/daily", "/b/42/review?route=" + ontoMine, "/b/42/share", "/stats", "/new", "/learn", "/learn/3", "/help", "/nowhere"} {
		pages = append(pages, v.get(link))
	}
	for _, page := range pages {
		body := page.find("html")
		body.Find("pre, #link, .raw, #summary a, #languages, textarea ~ small").Remove()
		said := body.Text()
		for _, labelled := range body.Find("[aria-label]").EachIter() {
			said += " " + labelled.AttrOr("aria-label", "")
		}
		for _, word := range []string{"the ", "move", "mine ", "Row", "board", "you", "safe"} {
			if i := strings.Index(said, word); i >= 0 {
				t.Errorf("%s says %.60q", page.url, said[i:])
			}
		}
	}
}

func TestABoardsNameOpensItInEveryLanguage(t *testing.T) {
	v := newVisitor(t).at("2026-12-25 12:00Z")
	for _, language := range words.Languages() {
		v.header.Set("Accept-Language", language.String())
		for _, board := range []string{"/b/1337", "/b/7-16x16-15-72", "/b/261225085", "/b/10886-7x5-18-26"} {
			for _, page := range []string{"", "/review", "/table", "/share"} {
				name := v.get(board + page).text("title")
				equal(t, name, v.post("/new", "seed="+url.QueryEscape(name)).url.Path, board)
			}
		}
	}
}

func TestLargeNumbersAreGroupedButIDsAreNot(t *testing.T) {
	v := newVisitor(t)
	v.header.Set("Accept-Language", "de")
	v.post("/new", "rows=12345").wantText("#error", "12.345")
	v.get("/b/1234567").wantText("h1", "1234567")
}
