package handlers

import (
	"net/url"
	"path"
	"strings"

	"minefield/web/words"
)

// chooseLanguage goes by the request's own choice, then the last one, then the browser's.
func (r *request) chooseLanguage() {
	var ok bool
	for _, wanted := range [...]string{r.Form.Get("lang"), r.cookies.Language(), r.Header.Get("Accept-Language")} {
		if wanted != "" && !ok {
			r.pages.Language, ok = words.Match(wanted)
		}
	}
	if r.format == asHTML {
		r.pages.Here = r.here()
	}
}

// rememberLanguage is for pages alone, since a file may be kept by a shared cache.
func (r *request) rememberLanguage() {
	if r.Form.Has("lang") {
		if chosen, ok := words.Match(r.Form.Get("lang")); ok {
			r.cookies.SetLanguage(chosen.String())
		}
	}
}

// here is the link to this page again, or to the nearest that a GET can show.
func (r *request) here() string {
	route, query := r.route(), url.Values{}
	switch {
	case r.Method != post:
	case strings.HasPrefix(route, "/learn/"):
		route = path.Dir(route)
	case route != "/new":
		return r.urls.Path("/")
	}
	for _, name := range [...]string{"vs", "table", "view", "route", "step", "par", "proof", "mines", "code", "replaced", "board", "after", "flags", "marks"} {
		if values, ok := r.Form[name]; ok {
			query[name] = values
		}
	}
	// Cleaned, so that no path can pass for another host's address.
	return (&url.URL{Path: r.urls.Path(path.Clean(route)), RawQuery: query.Encode()}).RequestURI()
}
