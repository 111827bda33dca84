package handlers

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"minefield/handlers/internal/form"
	"minefield/handlers/internal/lesson"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
)

func showLessons(r *request) (reply, error) {
	return reply{page: func() templ.Component { return templates.LessonsPage(r.pages.Lessons()) }}, nil
}

var showLesson = practise(func(*request, *openGame) error { return nil })

// practise is [act] for a lesson. Nothing is saved, so a POST is safe to repeat
// and needs no redirect.
func practise(apply action) page {
	return func(r *request) (reply, error) {
		number, _ := form.Int(chi.URLParam(r.Request, "lesson"))
		if number < 1 || number > len(lesson.All) {
			return reply{}, errNotFound
		}
		r.waitFor(r.gates.quick)
		l, status := lesson.All[number-1], http.StatusOK
		g := &openGame{board: l.Board}
		g.player, g.turn = l.Resume(l.Read(r.Form))
		before := g.turn.Play
		if err := apply(r, g); err != nil {
			p := problemOf(err)
			status, g.news.Refusal = p.status, p.message
		}
		route, slip := l.Check(g.turn.Game, len(before.Route))
		if slip != nil {
			before.Route, before.Hinted, status = route, 0, http.StatusConflict
			g.player, g.turn = l.Resume(before)
		}
		s := snapshot.OfLesson(number, g.player, g.turn, slip, g.news)
		r.look(s.Game)
		view := r.pages.Lesson(s, lesson.State(&g.turn.Play), r.Form)
		if r.format == asFragment { // its status tells the script to drop queued presses
			return reply{status: status, fragment: func() templ.Component { return templates.BoardFragment(view) }}, nil
		}
		return reply{page: func() templ.Component { return templates.BoardPage(view) }}, nil
	}
}
