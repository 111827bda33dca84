package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"minefield/game"
	"minefield/game/lesson"
	"minefield/handlers/form"
	"minefield/web/templates"
	"minefield/web/view"
)

func showHelp(r *request) error {
	board, err := r.boardInForm()
	if err != nil {
		board = game.Classic().Board(42)
	}
	return r.render(reply{page: templates.HelpPage(r.page, board)})
}

func showLessons(r *request) error { return r.render(reply{page: templates.LessonsPage(r.page)}) }

// inLesson is [inGame] for a lesson. Nothing is saved, so a POST is safe to repeat.
func inLesson(apply action) handler {
	return func(r *request) error {
		number, _ := form.Int(chi.URLParam(r.Request, "lesson"))
		if number < 1 || number > len(lesson.All) {
			return errNotFound
		}
		if err := r.await(r.limiters.quick); err != nil {
			return err
		}
		l, status := lesson.All[number-1], http.StatusOK
		kind := l.Board.ID.Kind()
		g := &openGame{l.Resume(form.LessonPlay(r.Form, kind)), r.options(kind)}
		before := g.Play
		if err := apply(r, g); err != nil {
			status, g.Refusal = problemOf(err).status, problemOf(err).notice()
		}
		route, slip := l.Check(g.Game, len(before.Route))
		if slip != nil {
			before.Route, before.Hinted, status = route, 0, http.StatusConflict
			g.Turn = l.Resume(before)
		}
		if r.format != asFragment { // Only the script needs the status, to drop its queued presses.
			status = http.StatusOK
		}
		v := view.NewLesson(l, g.Turn, slip, g.Options)
		return r.render(reply{status: status, page: templates.BoardPage(r.page, v), fragment: templates.BoardFragment(r.page, v)})
	}
}
