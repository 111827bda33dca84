package handlers

import (
	"github.com/a-h/templ"

	"minefield/handlers/internal/api"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
)

func showStats(r *request) (reply, error) {
	p, unreadable := r.cookies.Load()
	stats := snapshot.OfStats(p, r.boards, r.now)
	if unreadable != nil {
		stats.Notice = errUnreadable.message
	}
	return reply{
		page: func() templ.Component { return templates.StatsPage(r.pages.Stats(stats)) },
		data: func() data { return api.NewStats(stats) },
	}, nil
}
