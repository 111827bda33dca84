package handlers_test

import (
	"compress/gzip"
	"io"
	"strconv"
	"strings"
	"testing"
)

func TestABodyOver8KBIsRefused(t *testing.T) {
	const kind = "application/x-www-form-urlencoded"
	v := newVisitor(t)
	form := "board=42&dir=d&pad="
	form += strings.Repeat("x", 8192-len(form))
	v.post("/move?format=json", form).wantStatus(200)
	v.post("/move?format=json", form+"x").wantRefusal(413, "too_large")
	unknownLength := io.MultiReader(strings.NewReader(form + "x"))
	v.send("POST", "/move?format=json", kind, unknownLength).wantRefusal(413, "too_large")
	v.wantRoute("42", "D")
}

func TestEveryReplyHasItsHeaders(t *testing.T) {
	v := newVisitor(t).stopAtRedirects()
	script := v.get("/help").find("script").AttrOr("src", "")
	for link, caching := range map[string]string{
		"/": "no-store", "/b/42": "no-store", "/b/42?format=json": "no-store", "/stats": "no-store", "/nowhere": "no-store", "/move": "no-store",
		script:                       "public, max-age=31536000, immutable",
		"/static/play.0000000000.js": "no-store",
	} {
		h := v.get(link).header
		equal(t, link+" Cache-Control", h.Get("Cache-Control"), caching)
		equal(t, link+" X-Content-Type-Options", h.Get("X-Content-Type-Options"), "nosniff")
		equal(t, link+" Referrer-Policy", h.Get("Referrer-Policy"), "same-origin")
		if policy := h.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "unsafe-") {
			t.Errorf("%s has the policy %q", link, policy)
		}
	}
}

func TestTextIsCompressed(t *testing.T) {
	v := newVisitor(t)
	page := v.get("/b/42")
	for _, link := range []string{"/b/42", "/b/42?format=json", "/b/42?format=text", page.find("script").AttrOr("src", "")} {
		v.header.Set("Accept-Encoding", "identity")
		plain := v.get(link).body
		v.header.Set("Accept-Encoding", "gzip, br, zstd")
		unzipped, err := gzip.NewReader(strings.NewReader(v.get(link).body))
		if err != nil {
			t.Fatal(link, err)
		}
		text, _ := io.ReadAll(unzipped)
		equal(t, link+" unzips whole", string(text) == plain, true)
	}
	equal(t, "a PNG's encoding", v.get(page.find("[rel=apple-touch-icon]").AttrOr("href", "")).header.Get("Content-Encoding"), "")
}

func TestPicturesAndShortRepliesStateTheirLength(t *testing.T) {
	v := newVisitor(t)
	v.header.Set("Accept-Encoding", "identity")
	for _, link := range []string{"/b/42/card.png", "/icon.png", "/healthz", "/b/42?format=text"} {
		got := v.get(link)
		equal(t, link+"'s length", got.header.Get("Content-Length"), strconv.Itoa(len(got.body)))
	}
}

func TestWithoutBaseURLAProxyCanPassOnTheHost(t *testing.T) {
	v := newVisitor(t)
	v.header.Set("X-Forwarded-Host", "games.example")
	v.header.Set("Origin", "http://games.example")
	page := v.press(v.get("/b/42"), "Move down").wantText("#moves", "1")
	v.get(page.link("Share this board")).wantText("#link", "http://games.example/b/42")
}
