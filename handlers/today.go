package handlers

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"minefield/game/deal"
	"minefield/game/player"
	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/handlers/session"
	"minefield/web/templates"
	"minefield/web/view"
	"minefield/web/words"
)

// todayFlash tells a daily's page that the player asked for today's, and not for that date's.
const todayFlash = "today"

// loadAchievements loads the player for a page that shows their dailies or their
// journey, with a warning if their cookie could not be read.
func (r *request) loadAchievements() (p *player.Player, warning words.Message, err error) {
	if err := r.await(r.limiters.quick); err != nil {
		return nil, warning, err
	}
	p, unreadable := r.cookies.Load()
	if unreadable != nil {
		warning = errUnreadable.message
	}
	p.RecallAchievements(r.boards, r.now)
	return p, warning, nil
}

// dateIn reads the date in a field. It is 0 if there is none.
func (r *request) dateIn(field string) deal.Day {
	date, err := time.Parse(time.DateOnly, form.Trim(r.Form.Get(field)))
	if err != nil {
		return 0
	}
	return deal.DayAt(date)
}

func showToday(r *request) error {
	p, warning, err := r.loadAchievements()
	if err != nil {
		return err
	}
	today := deal.DayAt(r.now)
	if own := r.dateIn("date"); own.IsToday(r.now) {
		today = own
	}
	daily, err := deal.Daily(today)
	if err != nil {
		return noDaily(words.New("problem.no_daily", "Date", today.Time()))
	}
	v := view.NewToday(p, r.boards.Get(daily), r.now, r.boards)
	v.Warning = warning
	return r.render(reply{page: templates.TodayPage(r.page, v), data: func() api.Document { return api.NewToday(v) }})
}

func showCalendar(r *request) error {
	p, _, err := r.loadAchievements()
	if err != nil {
		return err
	}
	today := deal.DayAt(r.now)
	return r.render(reply{page: templates.CalendarPage(r.page, view.NewCalendar(p, cmp.Or(r.dateIn("until"), today), today))})
}

func noDaily(cause words.Message) error { return &problem{http.StatusNotFound, "no_daily", cause} }

func showDaily(r *request) error {
	named := chi.URLParam(r.Request, "*")
	date, err := time.Parse(time.DateOnly, cmp.Or(named, deal.DayAt(r.now).String()))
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
	return r.redirect(http.StatusFound, r.page.Board(board))
}

func showJourney(r *request) error {
	p, _, err := r.loadAchievements()
	if err != nil {
		return err
	}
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
