package handlers

import (
	"net/url"
	"path"
	"strings"
)

// underPrefix is where to send a browser that has come to the server itself with no
// prefix, and so with none of our cookies. A proxy that strips the prefix and says
// nothing of it looks the same, so the link is marked to be followed only once.
func (r *request) underPrefix() string {
	if r.prefix == "" || r.Method != get || r.cookies.Kept() || r.Form.Has("prefixed") {
		return ""
	}
	route := r.route()
	prefixed := strings.HasPrefix(r.URL.Path, r.prefix+strings.TrimSuffix(route, "/"))
	proxied := r.Header.Get("X-Forwarded-Proto") != "" || r.Header.Get("X-Forwarded-For") != ""
	readsCookies := route == "/" || route == "/stats" || r.format == asHTML && route != "/healthz" && path.Ext(route) == ""
	link := r.prefix + (&url.URL{Path: route, RawQuery: strings.TrimPrefix(r.URL.RawQuery+"&prefixed", "&")}).RequestURI()
	if prefixed || proxied || !readsCookies || len(link) > longestRedirect {
		return ""
	}
	return link
}

// That of a full table, which still fits in a proxy's buffer of 8 KB.
const longestRedirect = 6100
