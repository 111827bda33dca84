package handlers

import (
	"github.com/a-h/templ"

	"minefield/web/templates"
)

func help(r *request) (answer, error) {
	view := templates.HelpView{Frame: r.frame("How to play")}
	return answer{html: func() templ.Component { return templates.HelpPage(view) }}, nil
}
