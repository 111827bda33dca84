package handlers_test

import (
	"crypto/hkdf"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"minefield/game/player"
	"minefield/handlers"
	"minefield/handlers/session"
)

func TestOpeningLinksLeavesAGameAlone(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "DD")
	for seed := range 30 {
		v.get("/b/" + strconv.Itoa(100+seed))
		v.post("/move", "dir=up") // refused, so it takes no place in the cookie either
	}
	v.wantRoute("42", "DD")
}

func TestAGameOutlivesARestart(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "DD")
	v.restart(handlers.Config{Secret: secret})
	v.wantRoute("42", "DD")
}

func TestOnlyPostsWriteTheSession(t *testing.T) {
	v := newVisitor(t).stopAtRedirects()
	v.walk("42", "D")
	for _, link := range []string{"/", "/b/42", "/b/1", "/b/42?format=json", "/new", "/help", "/daily", "/stats", "/today", "/calendar", "/journey", "/learn/1"} {
		for _, cookie := range v.get(link).header.Values("Set-Cookie") {
			if !strings.HasPrefix(cookie, "minefield_board=") && !strings.HasPrefix(cookie, "minefield_flash=") {
				t.Errorf("GET %s set %s", link, cookie)
			}
		}
	}
}

func TestCookiesAreSecureOnlyOverHTTPS(t *testing.T) {
	s := newSite(t)
	for proto, secure := range map[string]bool{"": false, "http": false, "https": true, "HTTPS, http": true} {
		v := s.visitor()
		v.header.Set("X-Forwarded-Proto", proto)
		lines := v.post("/move?format=json", "board=42&dir=d").header.Values("Set-Cookie")
		equal(t, "cookies", len(lines), 2)
		for _, line := range lines {
			c, err := http.ParseSetCookie(line)
			if err != nil || c.Secure != secure || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode || c.MaxAge != 400*86400 || c.Path != "/" {
				t.Errorf("over %q: %s", proto, line)
			}
		}
	}
}

func (v *visitor) setSession(value string) { v.setCookie("minefield", value) }

func TestAnUnreadableCookieStartsAfresh(t *testing.T) {
	for name, spoil := range map[string]func(*visitor){
		"damaged": func(v *visitor) { v.setSession("bm90IGEgY29va2ll") },
		"empty":   func(v *visitor) { v.setSession("") },
		"expired": func(v *visitor) { v.setSession(expiredCookie(v.t)) },
		"foreign": func(v *visitor) { v.restart(handlers.Config{Secret: "the secret of some other server"}) },
	} {
		t.Run(name, func(t *testing.T) {
			v := newVisitor(t)
			v.walk("42", "DD")
			old := v.get("/b/42")
			spoil(v)
			v.press(old, "Move down").wantStatus(200).wantText("#alert", "could not be read").wantText("#moves", "0")
			fresh := v.get("/").wantStatus(200).wantText("#alert", "could not be read")
			v.press(fresh, "Move right").wantText("#moves", "1")
			v.get("/").wantText("#message", "Pale grass is safe").wantCount(".notice, #error", 0)
		})
	}
}

// expiredCookie is a true cookie whose time stamp is signed again, 401 days old.
func expiredCookie(t *testing.T) string {
	v := newVisitor(t)
	v.get("/b/42")
	cookie, _ := http.ParseSetCookie(v.post("/move?format=json", "dir=d").header.Get("Set-Cookie"))
	raw, _ := base64.URLEncoding.DecodeString(cookie.Value)
	keys, _ := hkdf.Key(sha256.New, []byte(secret), nil, "minefield session keys", 64)
	aged := func(days int) string {
		signed := fmt.Sprintf("%d|%s", time.Now().AddDate(0, 0, -days).Unix(), strings.Split(string(raw), "|")[1])
		mac := hmac.New(sha256.New, keys[:32])
		mac.Write([]byte("minefield|" + signed))
		return base64.URLEncoding.EncodeToString(mac.Sum([]byte(signed + "|")))
	}
	v.setSession(aged(399))
	v.wantRoute("42", "D")
	return aged(401)
}

// become gives the visitor the cookie of a player.
func (v *visitor) become(p *player.Player) {
	v.t.Helper()
	store, err := session.NewStore("/", false, secret)
	if err != nil {
		v.t.Fatal(err)
	}
	w := httptest.NewRecorder()
	if err := store.For(w, httptest.NewRequestWithContext(v.t.Context(), http.MethodPost, origin, nil)).Save(p, time.Time{}); err != nil {
		v.t.Fatal(err)
	}
	cookie, _ := http.ParseSetCookie(w.Header().Get("Set-Cookie"))
	v.setSession(cookie.Value)
}
