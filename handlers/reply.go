package handlers

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"

	"minefield/web/templates"
)

const (
	typeHTML = "text/html; charset=utf-8"
	typeJSON = "application/json"
	typeText = "text/plain; charset=utf-8"

	contentSecurityPolicy = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
)

// An answer is what a page has to say, in each format that it has. The formats
// are functions so that only the one asked for is worked out. HTML stands in
// for any that is missing.
type answer struct {
	status   int // 200 if zero
	location string

	html     func() templ.Component
	fragment func() templ.Component
	json     func() any
	text     func(io.Writer)

	// A file is sent as it is, in any format.
	file      []byte
	fileType  string
	immutable bool
}

// redirect answers with a link, keeping the format and the challenge.
func (r *request) redirect(status int, link string) answer {
	link = templates.With(link, "vs", r.Form.Get("vs"))
	return answer{status: status, location: templates.With(link, "format", r.Form.Get("format"))}
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// reply writes every response: each format, each redirect and each error. It
// renders to a buffer first, so that a failure never sends half a page.
func (s *server) reply(r *request, a answer, err error) {
	if err != nil {
		a = s.problemFor(err).answer(r)
	}
	body, _ := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(body)
	body.Reset()
	contentType, err := a.render(r, body)
	if err != nil {
		p := s.problemFor(err)
		a, contentType = answer{status: p.status}, typeText
		body.Reset()
		body.WriteString(p.sentence)
	}

	h := r.w.Header()
	h.Set("Content-Security-Policy", contentSecurityPolicy)
	h.Set("X-Content-Type-Options", "nosniff")
	// Under no-referrer, forms on plain http would look cross-site.
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Content-Type", contentType)
	h.Set("Content-Length", strconv.Itoa(body.Len()))
	if a.immutable {
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	} else {
		h.Set("Cache-Control", "no-store")
	}
	if a.location != "" {
		h.Set("Location", a.location)
	}
	status := cmp.Or(a.status, http.StatusOK)
	r.w.WriteHeader(status)
	_, _ = r.w.Write(body.Bytes()) // fails only if the player has gone
	s.log.LogAttrs(r.Context(), slog.LevelDebug, "request",
		slog.String("method", r.Method), slog.String("path", r.URL.Path), slog.Int("status", status))
}

func (a *answer) render(r *request, body *bytes.Buffer) (contentType string, err error) {
	switch {
	case a.location != "":
		body.WriteString("See " + a.location + "\n")
		return typeText, nil
	case a.file != nil:
		body.Write(a.file)
		return a.fileType, nil
	case r.format == asJSON && a.json != nil:
		encoder := json.NewEncoder(body)
		encoder.SetEscapeHTML(false) // links are read by people at a terminal
		return typeJSON, encoder.Encode(a.json())
	case r.format == asText && a.text != nil:
		a.text(body)
		return typeText, nil
	case r.format == asFragment && a.fragment != nil:
		return typeHTML, a.fragment().Render(r.Context(), body)
	}
	return typeHTML, a.html().Render(r.Context(), body)
}
