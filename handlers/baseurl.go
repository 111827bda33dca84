package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A BaseURL is where players find the site: an origin and a path prefix.
type BaseURL struct{ origin, prefix string }

var (
	// Browsers also accept underscores, a final dot and names in other scripts.
	hostName  = regexp.MustCompile(`^([\w[:^ascii:]-]{1,63}(\.|$))+$`)
	plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)
)

// ParseBaseURL reads a URL such as "https://games.example/mines". Its errors never
// quote the text, which a slip in a settings file may have joined to a secret.
func ParseBaseURL(s string) (BaseURL, error) {
	u, err := url.Parse(s)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return BaseURL{}, errors.New("want a URL such as https://games.example/mines")
	}
	if u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return BaseURL{}, errors.New("want a URL with no user, query or fragment")
	}
	if !isHost(u.Hostname()) {
		return BaseURL{}, errors.New("want an IP address, or a host name of letters, digits and hyphens between single dots")
	}
	if _, err := strconv.ParseUint(cmp.Or(u.Port(), "0"), 10, 16); err != nil {
		return BaseURL{}, errors.New("want a port of at most 65535")
	}
	prefix := strings.TrimRight(u.Path, "/")
	if !plainPath.MatchString(prefix) {
		return BaseURL{}, errors.New("want a path of letters, digits and . _ ~ - between single slashes")
	}
	// Browsers leave the default port out of an Origin.
	host := strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return BaseURL{u.Scheme + "://" + host, prefix}, nil
}

// isHost is needed because url.Parse lets a host hold signs such as = and $.
func isHost(s string) bool {
	return net.ParseIP(s) != nil || hostName.MatchString(s) && utf8.RuneCountInString(strings.TrimSuffix(s, ".")) <= 253
}

// String is the URL, with no trailing slash.
func (b BaseURL) String() string { return b.origin + b.prefix }

var frameAncestor = regexp.MustCompile(`^https?://(\*\.)?[a-z\d.-]+(:(\d+|\*))?$`)

// ParseFrameAncestors reads origins such as "https://dash.example", separated by
// spaces or commas. Like [ParseBaseURL], it never quotes the text.
func ParseFrameAncestors(s string) ([]string, error) {
	origins := strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	for i, origin := range origins {
		origins[i] = strings.TrimSuffix(origin, "/")
		if !frameAncestor.MatchString(origins[i]) {
			return nil, fmt.Errorf("want origins such as https://dash.example, with no path, but entry %d is not one", i+1)
		}
	}
	return origins, nil
}

// prefixedLink is where to send a browser that has reached the server directly,
// without the prefix, and so sends none of our cookies. It is empty for any other
// request. A proxy that strips the prefix and adds no header looks the same, so the
// link is marked, and a request with the mark is not redirected again.
func (r *request) prefixedLink() string {
	prefix, page := r.page.Prefix, r.path()
	if prefix == "" || r.Method != http.MethodGet || r.cookies.Kept() || r.Form.Has("prefixed") {
		return ""
	}
	prefixed := strings.HasPrefix(r.URL.Path, prefix+strings.TrimSuffix(page, "/"))
	proxied := r.Header.Get("X-Forwarded-Proto") != "" || r.Header.Get("X-Forwarded-For") != ""
	readsCookies := page == "/" || page == "/stats" || r.format == asHTML && page != "/healthz" && path.Ext(page) == ""
	link := prefix + (&url.URL{Path: page, RawQuery: strings.TrimPrefix(r.URL.RawQuery+"&prefixed", "&")}).RequestURI()
	if prefixed || proxied || !readsCookies || len(link) > maxTableLink+len("&prefixed") {
		return ""
	}
	return link
}
