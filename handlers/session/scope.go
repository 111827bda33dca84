package session

import (
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/sessions"
)

// These cookies hold no player data. They only detect where the browser keeps cookies.
const (
	pathCookie  = "minefield_path"
	frameCookie = "minefield_frame"
	probeCookie = "minefield_probe"
)

// options are the attributes of every cookie. Browsers drop a Secure cookie on
// plain http, so they depend on the request.
func (c Cookies) options(age int) *sessions.Options {
	options := &sessions.Options{Path: c.store.path, MaxAge: age, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: IsHTTPS(c.r)}
	if c.inOtherSitesFrame() {
		options.SameSite, options.Partitioned = http.SameSiteNoneMode, true
	}
	return options
}

// IsHTTPS reports whether the browser's own connection is https.
func IsHTTPS(r *http.Request) bool {
	nearest, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ",")
	return r.TLS != nil || strings.EqualFold(strings.TrimSpace(nearest), "https")
}

// Only a frame's first request says that it is in a frame, so a cookie records that for later requests.
func (c Cookies) inOtherSitesFrame() bool {
	header := c.r.Header
	return c.store.framable && IsHTTPS(c.r) &&
		(c.get(frameCookie) != "" || header.Get("Sec-Fetch-Dest") == "iframe" && header.Get("Sec-Fetch-Site") == "cross-site")
}

func (c Cookies) markFrame() {
	if c.inOtherSitesFrame() {
		c.set(frameCookie, "1", maxAge)
	}
}

// inherited reports whether the session cookie belongs to another instance of the
// game, higher up on the same host. A browser does not send a cookie's path, so
// claimPath notes that this instance has written one of its own.
func (c Cookies) inherited() bool { return !c.ownsPath() && len(c.all(playerCookie)) == 1 }

func (c Cookies) ownsPath() bool {
	return c.store.path == "/" || slices.Contains(c.all(pathCookie), c.store.path)
}

func (c Cookies) claimPath() {
	if !c.ownsPath() {
		c.set(pathCookie, c.store.path, maxAge)
	}
}

// Kept reports whether the browser has sent back a cookie that a page sets.
func (c Cookies) Kept() bool {
	return c.get(boardCookie) != "" || len(c.all(playerCookie)) > 0
}

// Probe sets a cookie that is never Secure, to learn whether the browser accepts cookies at all.
func (c Cookies) Probe() {
	if !IsHTTPS(c.r) {
		c.set(probeCookie, "1", flashAge)
	}
}

// Probed reports whether the browser sent back the cookie that [Cookies.Probe] set.
func (c Cookies) Probed() bool { return c.get(probeCookie) != "" }
