package handlers

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/elnormous/contenttype"
	"github.com/go-chi/chi/v5"

	"minefield/handlers/form"
	"minefield/handlers/session"
	"minefield/web/templates"
	"minefield/web/words"
)

// A handler answers a request, or returns why it cannot.
type handler func(*request) error

// A request is an HTTP request whose form, format and language have been read.
type request struct {
	*http.Request
	*server
	w       http.ResponseWriter
	cookies session.Cookies
	format  format
	page    *templates.Page
	now     time.Time // It is in the browser's time zone, once that is known.
	held    *limiter  // It is the limiter whose slot the request holds, if any.
}

// serve runs a handler between the steps that all requests share.
func (s *server) serve(h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, hr *http.Request) {
		r, err := s.read(w, hr)
		defer r.release()
		if link := r.prefixedLink(); err == nil && link != "" {
			r.redirectExactly(http.StatusFound, link)
		} else if err == nil {
			err = h(r)
		}
		if err != nil {
			_ = r.render(r.problemReply(err)) // If even this fails, nothing is left to try.
		}
	}
}

// read returns a request that can be answered, even when it also returns an error.
func (s *server) read(w http.ResponseWriter, hr *http.Request) (*request, error) {
	// No other site's form can set this header, so it is as good as Host.
	if host, _, _ := strings.Cut(hr.Header.Get("X-Forwarded-Host"), ","); host != "" {
		hr.Host = strings.TrimSpace(host)
	}
	scheme := "http://"
	if session.IsHTTPS(hr) {
		scheme = "https://"
	}
	r := &request{Request: hr, server: s, w: w, cookies: s.sessions.For(w, hr), page: &templates.Page{}}
	r.now = s.config.Now().In(r.cookies.Zone())
	formErr := r.readForm()
	formatErr := r.chooseFormat()
	r.page.Origin, r.page.Prefix = cmp.Or(s.config.BaseURL.origin, scheme+hr.Host), s.config.BaseURL.prefix
	r.page.Language = r.chooseLanguage()
	if r.format == asHTML {
		r.page.Self = r.selfLink()
	}
	if formatErr == nil && s.origins.Check(hr) != nil {
		cause := words.New("problem.cross_site", "Origin", truncate(hr.Header.Get("Origin")), "Host", truncate(hr.Host), "Base", s.config.BaseURL.origin)
		return r, &problem{http.StatusForbidden, "cross_site", cause}
	}
	return r, cmp.Or(formatErr, formErr)
}

// path is the request's path as chi matched it, with no prefix.
func (r *request) path() string { return chi.RouteContext(r.Context()).RoutePath }

func (r *request) isPost() bool { return r.Method == http.MethodPost }

// isSet reports whether a field says yes.
func (r *request) isSet(name string) bool {
	on, _ := form.Bool(r.Form.Get(name), false)
	return on
}

// A format is one way of writing a reply.
type format string

const (
	asHTML     format = "html"
	asFragment format = "fragment"
	asJSON     format = "json"
	asText     format = "text"
	asCSV      format = "csv" // Only standings have it.
)

var offeredTypes = []contenttype.MediaType{
	contenttype.NewMediaType("text/html;charset=utf-8"),
	contenttype.NewMediaType("application/json;charset=utf-8"),
	contenttype.NewMediaType("text/plain;charset=utf-8"),
}

// chooseFormat goes by the format field, or else the Accept header. A header that is
// malformed, or that matches nothing, gives HTML.
func (r *request) chooseFormat() error {
	r.format = format(form.Word(r.Form.Get("format")))
	switch r.format {
	case asHTML, asFragment, asJSON, asText:
	case asCSV:
		if r.path() != standingsPath {
			return errBadFormat
		}
	case "":
		best, _, _ := contenttype.GetAcceptableMediaType(r.Request, offeredTypes)
		r.format = cmp.Or(map[string]format{"json": asJSON, "plain": asText}[best.Subtype], asHTML)
	default:
		return errBadFormat
	}
	return nil
}

// chooseLanguage goes by the request's own choice, then the last choice, then the browser's.
func (r *request) chooseLanguage() *words.Language {
	for _, wanted := range [...]string{r.Form.Get("lang"), r.cookies.Language(), r.Header.Get("Accept-Language")} {
		if language, ok := words.Match(wanted); ok {
			return language
		}
	}
	return nil
}

// selfLink is the link to this page again or, after a POST, to the nearest page that a GET can show.
func (r *request) selfLink() string {
	page, query := r.path(), url.Values{}
	if r.isPost() && page != "/new" && page != standingsPath {
		return r.page.Path("/")
	}
	if !r.isPost() {
		query = maps.Clone(r.Form)
		maps.DeleteFunc(query, func(name string, _ []string) bool { return !slices.Contains(placeFields, name) })
	}
	// The path is cleaned, so that it cannot pass for another host's address.
	return (&url.URL{Path: r.page.Path(path.Clean(page)), RawQuery: query.Encode()}).RequestURI()
}

// placeFields are the parameters that a link to the same page must keep.
var placeFields = []string{"vs", "view", "typed", "route", "step", "par", "proof", "mines", "hit", "code", "replaced", "board", "until"}

// allowResend lets the page that answers this POST send some fields to it again, to change its language.
func (r *request) allowResend(fields url.Values) {
	fields = maps.Clone(fields)
	fields.Del("lang")
	r.page.Resend = &templates.Form{Action: r.page.Path(r.path()), Fields: fields}
}
