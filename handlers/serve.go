package handlers

import (
	"context"
	"errors"
	"net/http"

	"github.com/a-h/templ"

	"minefield/handlers/internal/api"
	"minefield/web/templates"
)

// A page replies to a request, or returns why it cannot.
type page func(*request) (reply, error)

// serve runs a page between the steps that all pages share.
func (s *server) serve(p page) http.HandlerFunc {
	return func(w http.ResponseWriter, hr *http.Request) {
		var out reply
		r, err := s.read(w, hr)
		defer r.ticket.leave()
		if link := r.underPrefix(); err == nil && link != "" {
			out = reply{status: http.StatusFound, location: link}
		} else if err == nil {
			out, err = p(r)
		}
		if err == nil {
			err = out.send(r)
		}
		if err != nil {
			out = r.refuse(err)
			_ = out.send(r) // nothing is left to try
		}
	}
}

// refuse is the reply to any error.
func (r *request) refuse(err error) reply {
	p := problemOf(err)
	if p == errInternal && !errors.Is(err, context.Canceled) {
		r.log.Error("request failed", "error", err)
	}
	view := r.pages.Problem(p.title(), p.message)
	if p == errBusy {
		r.w.Header().Set("Retry-After", "1")
		view.Retry = &templates.Retry{Method: r.Method, Action: r.urls.Path(r.route()), Fields: r.Form}
	}
	return reply{
		status:   p.status,
		page:     func() templ.Component { return templates.ProblemPage(view) },
		fragment: func() templ.Component { return templates.ProblemFragment(view) },
		data:     func() data { return api.Problem{Error: p.Error(), Code: p.code} },
	}
}
