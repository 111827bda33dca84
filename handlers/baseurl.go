package handlers

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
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
	return segment != "" && slices.ContainsFunc(routes, func(r route) bool { return strings.HasPrefix(r.pattern+"/", "/"+segment+"/") })
}
