package handlers

import (
	"net/http"

	"github.com/a-h/templ"

	"minefield/handlers/internal/api"
	"minefield/handlers/internal/backup"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
)

// showRestore only shows what a code holds.
func showRestore(r *request) (reply, error) {
	held, err := backup.Read(r.Form.Get("code"), r.now)
	if err != nil {
		return reply{}, errBadCode
	}
	p, _ := r.cookies.Load()
	here, there := snapshot.OfTotals(p, r.now), snapshot.OfTotals(held, r.now)
	return reply{
		page: func() templ.Component { return templates.RestorePage(r.pages.Restore(here, there)) },
		data: func() data { return api.NewStats(there, r.urls) },
	}, nil
}

func restore(r *request) (reply, error) {
	held, err := backup.Read(r.Form.Get("code"), r.now)
	if err != nil {
		return reply{}, errBadCode
	}
	p, _ := r.cookies.Load()
	replaced := backup.Write(p)
	// A second click finds its work done, and only the form knows what was here.
	if was, err := backup.Read(r.Form.Get("replaces"), r.now); err == nil && replaced == backup.Write(held) {
		replaced = backup.Write(was)
	}
	if p.Restore(held); replaced == backup.Write(p) {
		replaced = ""
	}
	return r.redirect(http.StatusSeeOther, templates.With(r.urls.Path("/stats"), "replaced", replaced)), r.cookies.Save(p, r.now)
}
