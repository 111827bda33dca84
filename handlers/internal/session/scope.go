package session

import (
	"net/http"
	"slices"
)

// These cookies hold nothing of the player's. They tell where the others are kept.
const (
	pathCookie  = "minefield_path"
	frameCookie = "minefield_frame"
	probeCookie = "minefield_probe"
)

// Browsers drop a Secure cookie on plain http, so each request decides.
func (c Cookies) cookie(name, value string, age int) *http.Cookie {
	cookie := &http.Cookie{Name: name, Value: value, Path: c.store.path, MaxAge: age, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: IsHTTPS(c.r)}
	if c.inOtherSitesFrame() {
		cookie.SameSite, cookie.Partitioned = http.SameSiteNoneMode, true
	}
	return cookie
}

// Only a frame's first request says where it is, so a cookie tells the later ones.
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

// inherited reports whether the session cookie is that of another instance, higher
// up the same host. Cookies come with no path, so claimPath notes ours.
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

// Probe sets a cookie that is never Secure, to learn whether any is taken.
func (c Cookies) Probe() {
	if !IsHTTPS(c.r) {
		c.set(probeCookie, "1", noticeAge)
	}
}

// Probed reports whether it was.
func (c Cookies) Probed() bool { return c.get(probeCookie) != "" }
