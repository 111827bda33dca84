package handlers

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"minefield/game/deal"
	"minefield/handlers/internal/calendar"
	"minefield/web/words"
)

func daily(r *request) (reply, error) {
	text := cmp.Or(chi.URLParam(r.Request, "*"), calendar.DayOf(r.now).String())
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return reply{}, noDaily(words.New("problem.not_a_date"))
	}
	if _, last := calendar.Todays(r.now); calendar.DayOf(date) > last {
		return reply{}, noDaily(words.New("problem.daily_not_out", "Date", date))
	}
	if err := r.enter(r.gates.quick); err != nil {
		return reply{}, err
	}
	board, err := deal.Daily(date)
	if err != nil {
		return reply{}, noDaily(words.New("problem.no_daily", "Date", date))
	}
	return r.redirect(http.StatusFound, r.urls.Board(board)), nil
}

func noDaily(cause words.Message) error { return &problem{http.StatusNotFound, "no_daily", cause} }
