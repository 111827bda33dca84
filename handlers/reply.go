package handlers

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"

	"minefield/handlers/internal/form"
	"minefield/web/templates"
)

const (
	typeHTML = "text/html; charset=utf-8"
	typeJSON = "application/json"
	typeText = "text/plain; charset=utf-8"
	typePNG  = "image/png"

	cacheForADay = "public, max-age=86400"
	cacheForEver = "public, max-age=31536000, immutable"
)

// A reply is what a page has to say, in each format that it has. The formats are
// functions so that only the one asked for is worked out. The page stands in for
// any that is missing.
type reply struct {
	status   int // 200 if zero
	location string

	page, fragment func() templ.Component
	data           func() data

	// A file is sent as it is, in any format.
	file     []byte
	fileType string
	caching  string // no-store if empty
}

// data is a value for programs, which is encoded as JSON or printed as text.
type data interface{ Print(io.Writer) }

// redirect replies with a link, keeping the format and the challenge.
func (r *request) redirect(status int, link string) reply {
	link = templates.With(link, "vs", r.echo("vs"))
	return reply{status: status, location: templates.With(link, "format", r.echo("format"))}
}

// echo is a field as a redirect may repeat it.
func (r *request) echo(name string) string { return clip(form.Trim(r.Form.Get(name))) }

// clip keeps a header small enough for any proxy. What it cuts is longer than any
// sound token or route, and stays so.
func clip(value string) string { return value[:min(len(value), 201)] }

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// send renders to a buffer first, so that a failure sends nothing.
func (out *reply) send(r *request) error {
	body, _ := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(body)
	body.Reset()
	contentType, err := out.render(r, body)
	if r.ticket.leave(); err != nil { // before a slow reader can hold it
		return err
	}

	h := r.w.Header()
	h.Set("Content-Type", contentType)
	if out.file == nil {
		r.rememberLanguage()
		h.Add("Vary", "Accept, Accept-Language, Cookie")
	} else { // net/http frames the rest, and one more header would slow every move
		h.Set("Content-Length", strconv.Itoa(len(out.file)))
	}
	h.Set("Cache-Control", cmp.Or(out.caching, "no-store"))
	if out.location != "" {
		h.Set("Location", out.location)
	}
	out.status = cmp.Or(out.status, http.StatusOK)
	r.w.WriteHeader(out.status)
	_, _ = r.w.Write(body.Bytes()) // fails only if the player has gone
	return nil
}

func (out *reply) render(r *request, body *bytes.Buffer) (contentType string, err error) {
	// templ writes nothing for a cancelled request, but a client that has only
	// closed its sending side is still waiting for the reply.
	ctx := context.WithoutCancel(r.Context())
	switch {
	case out.location != "":
		body.WriteString(out.location + "\n")
		return typeText, nil
	case out.file != nil:
		body.Write(out.file)
		return out.fileType, nil
	case r.format == asJSON && out.data != nil:
		encoder := json.NewEncoder(body)
		encoder.SetEscapeHTML(false) // links are read by people at a terminal
		return typeJSON, encoder.Encode(out.data())
	case r.format == asText && out.data != nil:
		out.data().Print(body)
		return typeText, nil
	case r.format == asFragment && out.fragment != nil:
		return typeHTML, out.fragment().Render(ctx, body)
	}
	return typeHTML, out.page().Render(ctx, body)
}
