package handlers

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/web/view"
	"minefield/web/words"
)

const (
	typeHTML = "text/html; charset=utf-8"
	typeJSON = "application/json"
	typeText = "text/plain; charset=utf-8"
	typeCSV  = "text/csv; charset=utf-8"
	typePNG  = "image/png"

	cacheNever   = "no-store"
	cacheForADay = "public, max-age=86400"
	cacheForEver = "public, max-age=31536000, immutable"
)

// A reply is an answer in each format that it has. Any format that it lacks gets the page.
type reply struct {
	status         int // Zero stands for 200.
	page, fragment templ.Component
	data           func() api.Document // It is called only if a program is asking.
	csv            func(io.Writer) error
}

// render writes a reply in the format that was asked for. It renders to a buffer
// first, so that a failure sends nothing.
func (r *request) render(out reply) (err error) {
	// templ writes nothing for a cancelled request, but a client that has only closed
	// its sending side is still waiting for the reply.
	ctx := context.WithoutCancel(r.Context())
	body, contentType := new(bytes.Buffer), typeHTML
	switch {
	case r.format == asJSON && out.data != nil:
		encoder := json.NewEncoder(body)
		encoder.SetEscapeHTML(false) // People read the links at a terminal.
		contentType, err = typeJSON, encoder.Encode(out.data())
	case r.format == asText && out.data != nil:
		contentType = typeText
		out.data().Print(body)
	case r.format == asCSV && out.csv != nil:
		contentType, err = typeCSV, out.csv(body)
	case r.format == asFragment && out.fragment != nil:
		err = out.fragment.Render(ctx, body)
	default:
		err = out.page.Render(ctx, body)
	}
	if err == nil {
		r.writePersonal(cmp.Or(out.status, http.StatusOK), contentType, body.Bytes())
	}
	return err
}

// redirect sends the client to a link, keeping the format and the challenge.
func (r *request) redirect(status int, link string) error {
	r.redirectExactly(status, view.WithQuery(link, "vs", r.echo("vs"), "format", r.echo("format")))
	return nil
}

func (r *request) redirectExactly(status int, link string) {
	r.w.Header().Set("Location", link)
	// A script cannot read where a redirect leads without following it.
	if follow, ok := form.Bool(r.Form.Get("follow"), true); ok && !follow && r.isPost() && status == http.StatusSeeOther {
		r.writePersonal(http.StatusNoContent, typeText, nil)
		return
	}
	r.writePersonal(status, typeText, []byte(link+"\n"))
}

// echo returns a field in a form that a redirect may repeat.
func (r *request) echo(name string) string { return truncate(form.Trim(r.Form.Get(name))) }

// truncate keeps a value short enough for any proxy to pass on in a header. It keeps one more than the 200 moves of the longest route, so an overlong route is still refused.
func truncate(value string) string { return value[:min(len(value), 201)] }

// writePersonal writes a reply that depends on who is asking. Only such a reply may
// remember the language, since a shared cache may keep a file.
func (r *request) writePersonal(status int, contentType string, body []byte) {
	if chosen, ok := words.Match(r.Form.Get("lang")); ok {
		r.cookies.SetLanguage(chosen.String())
	} else if r.isPost() && r.cookies.Language() == r.page.Language.String() {
		// The choice must last as long as the session, which POSTs renew.
		r.cookies.SetLanguage(r.cookies.Language())
	}
	r.w.Header().Add("Vary", "Accept, Accept-Language, Cookie")
	r.write(status, contentType, cacheNever, body)
}

// sendFile writes a file, whatever format was asked for.
func (r *request) sendFile(contentType, caching string, data []byte) error {
	r.write(http.StatusOK, contentType, caching, data)
	return nil
}

func (r *request) write(status int, contentType, caching string, body []byte) {
	r.release() // A slow reader must not hold up other people's work.
	h := r.w.Header()
	h.Set("Content-Type", contentType)
	h.Set("Content-Length", strconv.Itoa(len(body)))
	h.Set("Cache-Control", caching)
	r.w.WriteHeader(status)
	_, _ = r.w.Write(body) // It fails only if the client has gone.
}
