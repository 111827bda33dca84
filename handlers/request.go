package handlers

import (
	"cmp"
	"errors"
	"maps"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/elnormous/contenttype"
	"github.com/go-chi/chi/v5"

	"minefield/handlers/internal/form"
	"minefield/handlers/internal/link"
	"minefield/handlers/internal/pages"
	"minefield/handlers/internal/session"
	"minefield/web/templates"
	"minefield/web/words"
)

const (
	get, post = http.MethodGet, http.MethodPost
	maxBody   = 8 << 10
	maxPaste  = 256 << 10
)

// A request is an HTTP request whose form and format have been read.
type request struct {
	*http.Request
	*server
	w       http.ResponseWriter // for cookies and headers: only a reply writes a body
	cookies session.Cookies
	format  format
	ticket  ticket
	urls    templates.URLs
	pages   pages.Pages
	now     time.Time // in the browser's time zone, once that is known
}

// read returns a request that can be replied to, even with an error.
func (s *server) read(w http.ResponseWriter, hr *http.Request) (*request, error) {
	// No other site's form can set this header, so it is as good as Host.
	if host, _, _ := strings.Cut(hr.Header.Get("X-Forwarded-Host"), ","); host != "" {
		hr.Host = strings.TrimSpace(host)
	}
	scheme := "http://"
	if session.IsHTTPS(hr) {
		scheme = "https://"
	}
	urls := templates.NewURLs(cmp.Or(s.origin, scheme+hr.Host), s.prefix)
	r := &request{Request: hr, server: s, w: w, cookies: s.sessions.For(w, hr), urls: urls, pages: pages.Pages{URLs: urls}}
	r.now = s.clock().In(r.cookies.Zone())

	formErr := r.readForm()
	defer r.chooseLanguage() // once the format is known
	switch r.format = format(form.Word(r.Form.Get("format"))); r.format {
	case asHTML, asFragment, asJSON, asText:
	case "":
		r.format = accepted(hr)
	default:
		return r, errBadFormat
	}
	if s.origins.Check(hr) != nil {
		cause := words.New("problem.cross_site", "Origin", clip(hr.Header.Get("Origin")), "Host", clip(hr.Host), "Base", s.origin)
		return r, &problem{http.StatusForbidden, "cross_site", cause}
	}
	return r, formErr
}

// enter takes a turn at a gate, or returns [errBusy].
func (r *request) enter(g gate) error { return r.ticket.enter(g, r.Context().Done()) }

// waitFor takes a turn however long that takes, for what is never refused.
func (r *request) waitFor(g gate) {
	g.wait = time.Hour
	_ = r.enter(g) // fails only if the player has gone
}

// route is the path that was matched, with no prefix.
func (r *request) route() string { return chi.RouteContext(r.Context()).RoutePath }

// readForm fills r.Form, with the query at least.
func (r *request) readForm() error {
	if r.Method != http.MethodPost {
		r.Form = link.Query(r.URL.RawQuery)
		return nil
	}
	if r.Form = r.URL.Query(); r.ContentLength == 0 {
		return nil
	}
	limit, tooLarge := int64(maxBody), errTooLarge
	if r.route() == "/table" {
		limit, tooLarge = 3*maxPaste+maxBody, errPasteTooLarge // escaping can treble it
	}
	if r.ContentLength > limit {
		return tooLarge
	}
	if limit > maxBody && (r.ContentLength > maxBody || r.ContentLength < 0) {
		if err := r.enter(r.gates.pastes); err != nil {
			return err
		}
	}
	r.Body = http.MaxBytesReader(r.w, r.Body, limit)

	var err error
	switch mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType {
	case "application/x-www-form-urlencoded":
		err = r.ParseForm()
	case "multipart/form-data":
		err = r.ParseMultipartForm(limit)
	default:
		return errNotAForm
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge
	} else if err != nil {
		return errBadForm
	}
	maps.Copy(r.Form, r.PostForm)
	return nil
}

// A format is one way of writing a reply.
type format string

const (
	asHTML     format = "html"
	asFragment format = "fragment"
	asJSON     format = "json"
	asText     format = "text"
)

var (
	offered = []contenttype.MediaType{
		contenttype.NewMediaType("text/html;charset=utf-8"),
		contenttype.NewMediaType("application/json;charset=utf-8"),
		contenttype.NewMediaType("text/plain;charset=utf-8"),
	}
	formatOf = map[string]format{"json": asJSON, "plain": asText}
)

// accepted gives HTML for a header that is malformed, or that matches nothing.
func accepted(r *http.Request) format {
	best, _, _ := contenttype.GetAcceptableMediaType(r, offered)
	return cmp.Or(formatOf[best.Subtype], asHTML)
}
