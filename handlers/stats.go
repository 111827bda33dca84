package handlers

import (
	"github.com/a-h/templ"

	"minefield/handlers/internal/api"
	"minefield/handlers/internal/backup"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
)

func showStats(r *request) (reply, error) {
	r.waitFor(r.gates.quick) // each game in the list may be a board to work out
	p, unreadable := r.cookies.Load()
	stats := snapshot.OfStats(p, r.boards, r.now)
	if unreadable != nil {
		stats.Notice = errUnreadable.message
	}
	if was, err := backup.Read(r.Form.Get("replaced"), r.now); err == nil {
		stats.Replaced = backup.Write(was)
	}
	return reply{
		page: func() templ.Component { return templates.StatsPage(r.pages.Stats(stats)) },
		data: func() data { return api.NewStats(stats, r.urls) },
	}, nil
}
