package handlers

import (
	"github.com/a-h/templ"

	"minefield/web/templates"
)

func help(r *request) (reply, error) {
	return reply{page: func() templ.Component { return templates.HelpPage(r.pages.Help()) }}, nil
}
