package handlers

import (
	"errors"
	"maps"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"

	"minefield/web/templates"
)

const maxBody = 8 << 10

// A format is one way of writing a reply.
type format string

const (
	asHTML     format = "html"
	asFragment format = "fragment"
	asJSON     format = "json"
	asText     format = "text"
)

// A request is an HTTP request whose form and format have been read.
type request struct {
	*http.Request
	w      http.ResponseWriter // for cookies and headers: only reply writes a body
	format format
	urls   templates.URLs
	now    time.Time
}

// A page answers a request, or returns why it cannot.
type page func(*request) (answer, error)

// serve runs a page between the steps that all pages share.
func (s *server) serve(p page) http.HandlerFunc {
	return func(w http.ResponseWriter, hr *http.Request) {
		r := &request{Request: hr, w: w, urls: s.base.urls(hr), now: s.now()}
		var a answer
		err := s.read(r)
		if err == nil {
			a, err = p(r)
		}
		s.reply(r, a, err)
	}
}

func (s *server) read(r *request) error {
	formErr := r.readForm()
	switch asked := format(strings.ToLower(r.Form.Get("format"))); asked {
	case asHTML, asFragment, asJSON, asText:
		r.format = asked
	case "":
		r.format = accepted(r.Header.Get("Accept"))
	default:
		return errBadFormat
	}
	if s.origins.Check(r.Request) != nil {
		return errCrossSite
	}
	return formErr
}

// readForm fills r.Form, with the query at least.
func (r *request) readForm() error {
	// A mangled query should still open its page, so its errors are dropped.
	r.Form = r.URL.Query()
	if r.Method != http.MethodPost || r.ContentLength == 0 {
		return nil
	}
	if r.ContentLength > maxBody {
		return errTooLarge
	}
	r.Body = http.MaxBytesReader(r.w, r.Body, maxBody)

	var err error
	switch mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType {
	case "application/x-www-form-urlencoded":
		err = r.ParseForm()
	case "multipart/form-data":
		err = r.ParseMultipartForm(maxBody)
	default:
		return errNotAForm
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errTooLarge
	} else if err != nil {
		return errBadForm
	}
	maps.Copy(r.Form, r.PostForm)
	return nil
}

// accepted picks the format that an Accept header likes best.
func accepted(header string) format {
	best, bestQuality := asHTML, 0.0
	for item := range strings.SplitSeq(strings.ToLower(header), ",") {
		mediaType, params, _ := strings.Cut(item, ";")
		quality := 1.0
		if _, q, ok := strings.Cut(params, "q="); ok {
			quality, _ = strconv.ParseFloat(strings.TrimSpace(q), 64)
		}
		if f, ok := formatOf[strings.TrimSpace(mediaType)]; ok && quality > bestQuality {
			best, bestQuality = f, quality
		}
	}
	return best
}

var formatOf = map[string]format{"text/html": asHTML, "application/json": asJSON, "text/plain": asText}

func (r *request) frame(title string) templates.Frame {
	return templates.Frame{URLs: r.urls, Title: title}
}
