package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"minefield/game/lesson"
	"minefield/game/player"
	"minefield/handlers/form"
	"minefield/web/templates"
	"minefield/web/view"
)

func showLessons(r *request) error {
	p, _ := r.cookies.Load()
	return r.render(reply{page: templates.LessonsPage(r.page, view.LessonLinks(p))})
}

// inLesson is [inGame] for a lesson. It saves only that the lesson is begun or finished, so a POST is safe to repeat.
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
		p, err := r.tickLesson(number, g.Game.Over())
		if err != nil {
			return err
		}
		current, opened := r.cookies.Current()
		v.Lesson.LeadOn(p, opened && !p.HasEnded(current))
		r.page.Self = r.page.LessonAt(v.Lesson)
		return r.render(reply{status: status, page: templates.BoardPage(r.page, v), fragment: templates.BoardFragment(r.page, v)})
	}
}

// tickLesson saves that a POST has begun or finished a lesson. A cookie that cannot
// be read is not replaced, since a lesson's page has nowhere to warn of that.
func (r *request) tickLesson(number int, finished bool) (*player.Player, error) {
	p, unreadable := r.cookies.Load()
	if !r.isPost() {
		return p, nil
	}
	lessons := &p.Record.Lessons
	before := *lessons
	lessons.Begin()
	if finished {
		lessons.Finish(number)
	}
	if unreadable == nil && *lessons != before {
		return p, r.cookies.Save(p, r.now)
	}
	return p, nil
}
