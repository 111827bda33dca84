package handlers

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"minefield/game/deal"
	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/handlers/session"
	"minefield/web/templates"
	"minefield/web/view"
	"minefield/web/words"
)

// todayFlash tells a daily's page that the player asked for today's daily, rather than for a particular date.
const todayFlash = "today"

// dateIn reads the date in a field. If there is none, it returns the fallback and false.
func (r *request) dateIn(field string, fallback deal.Day) (deal.Day, bool) {
	date, err := time.Parse(time.DateOnly, form.Trim(r.Form.Get(field)))
	if err != nil {
		return fallback, false
	}
	return deal.DayAt(date), true
}

// ownDate is the date that the page's script has asked for, or else the one in the browser's last known zone.
func (r *request) ownDate() deal.Day {
	if own, ok := r.dateIn("date", 0); ok && own.IsToday(r.now) {
		return own
	}
	return deal.DayAt(r.now)
}

func showToday(r *request) error {
	today := r.ownDate()
	until, hasUntil := r.dateIn("until", today)
	if !hasUntil && form.Trim(r.Form.Get("until")) != "" && r.format != asHTML {
		return errBadUntil
	}
	// The daily and each unfinished game may need the solver to find its par.
	if err := r.await(r.limiters.quick); err != nil {
		return err
	}
	daily, err := deal.Daily(today)
	if err != nil {
		return noDaily(words.New("problem.no_daily", "Date", today.Time()))
	}
	p, warning := r.loadWithWarning()
	v := view.NewToday(p, r.boards.Get(daily), r.now, r.boards)
	v.Warning = warning
	return r.render(reply{
		page: templates.TodayPage(r.page, v),
		data: func() api.Document { return api.NewToday(v, view.DaysUntil(p, until, today), hasUntil) },
	})
}

func showCalendar(r *request) error {
	p, _ := r.cookies.Load()
	today := r.ownDate()
	until, _ := r.dateIn("until", today)
	return r.render(reply{page: templates.CalendarPage(r.page, view.NewCalendar(p, until, today))})
}

func noDaily(cause words.Message) error { return &problem{http.StatusNotFound, "no_daily", cause} }

func showDaily(r *request) error {
	named := chi.URLParam(r.Request, "*")
	date, err := time.Parse(time.DateOnly, cmp.Or(named, r.ownDate().String()))
	if err != nil {
		return noDaily(words.New("problem.not_a_date"))
	}
	if _, last := deal.Todays(r.now); deal.DayAt(date) > last {
		return noDaily(words.New("problem.daily_not_out", "Date", date))
	}
	if err := r.acquire(r.limiters.quick); err != nil { // Past the end of the list, a daily takes a search.
		return err
	}
	board, err := deal.Daily(deal.DayAt(date))
	if err != nil {
		return noDaily(words.New("problem.no_daily", "Date", date))
	}
	if named == "" && r.format == asHTML {
		r.cookies.SetFlash(r.page.Board(board), session.Flash{Code: todayFlash})
	}
	// The date stays in the address, to tell the script that it has already asked for it.
	return r.redirect(http.StatusFound, view.WithQuery(r.page.Board(board), "date", r.echo("date")))
}

func showJourney(r *request) error {
	p, _ := r.cookies.Load()
	v := view.NewJourney(p)
	return r.render(reply{page: templates.JourneyPage(r.page, v), data: func() api.Document { return api.NewJourney(v) }})
}

func showJourneyBoard(r *request) error {
	number, _ := form.Int(chi.URLParam(r.Request, "number"))
	if number < 1 || number > len(deal.Journey) {
		return errNotFound
	}
	return r.redirect(http.StatusFound, r.page.Board(deal.Journey[number-1]))
}
