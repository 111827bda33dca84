package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"

	"minefield/handlers/internal/session"
	"minefield/web/templates"
)

// A BaseURL is where players find the site: an origin and a path prefix.
type BaseURL struct{ origin, prefix string }

var plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

// ParseBaseURL reads a URL such as "https://games.example/mines".
func ParseBaseURL(s string) (BaseURL, error) {
	u, err := url.Parse(s)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return BaseURL{}, errors.New("want a URL such as https://games.example/mines")
	}
	if u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return BaseURL{}, errors.New("want a URL with no user, query or fragment")
	}
	prefix := strings.TrimRight(u.Path, "/")
	if !plainPath.MatchString(prefix) {
		return BaseURL{}, errors.New("want a path of letters, digits and . _ ~ - between single slashes")
	}
	// With such a prefix, nothing would tell whether the proxy had stripped it.
	if first, _, _ := strings.Cut(strings.TrimPrefix(prefix, "/"), "/"); isRouteName(first) {
		return BaseURL{}, fmt.Errorf("the path cannot start with /%s, which is one of the game's routes", first)
	}
	// Browsers leave the default port out of an Origin.
	host := strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return BaseURL{u.Scheme + "://" + host, prefix}, nil
}

// String is the URL, with no trailing slash.
func (b BaseURL) String() string { return b.origin + b.prefix }

func isRouteName(segment string) bool {
	return slices.Contains([]string{
		"b", "move", "flag", "hint", "retry", "new", "daily", "stats", "help", "healthz", "static", "manifest.webmanifest",
	}, segment)
}

// route tells chi what to match: the path with no trailing slash and no prefix,
// whether or not a proxy has stripped it, and GET for HEAD.
func (s *server) route(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		match := chi.RouteContext(r.Context())
		path := strings.TrimRight(r.URL.Path, "/")
		if rest, ok := strings.CutPrefix(path, s.base.prefix); ok && (rest == "" || rest[0] == '/') {
			path = rest
		}
		match.RoutePath = cmp.Or(path, "/")
		if r.Method == http.MethodHead {
			match.RouteMethod = http.MethodGet
		}
		// No other site's form can set this header, so it is as good as Host.
		if host, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Host"), ","); host != "" {
			r.Host = strings.TrimSpace(host)
		}
		next.ServeHTTP(w, r)
	})
}

func (b BaseURL) urls(r *http.Request) templates.URLs {
	switch {
	case b.origin != "":
		return templates.NewURLs(b.origin, b.prefix)
	case session.IsHTTPS(r):
		return templates.NewURLs("https://"+r.Host, "")
	}
	return templates.NewURLs("http://"+r.Host, "")
}
