package handlers

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"minefield/game/deal"
	"minefield/handlers/internal/player"
	"minefield/web/templates"
)

const firstDaily = "2020-01-01"

func noDaily(sentence string) problem { return problem{http.StatusNotFound, "no_daily", sentence} }

func (s *server) daily(r *request) (answer, error) {
	text := cmp.Or(strings.TrimRight(chi.URLParam(r.Request, "*"), "/.,)"), player.DayOf(r.now).String())
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return answer{}, noDaily("That is not a date. A daily's link ends in YYYY-MM-DD, such as " + firstDaily + ".")
	}
	if _, last := player.Todays(r.now); player.DayOf(date) > last {
		return answer{}, noDaily(text + " has not begun anywhere on Earth, so its daily is not out yet.")
	}
	board, err := deal.Daily(date)
	if err != nil {
		return answer{}, noDaily("There is no daily for " + text + ": " + err.Error() + ".")
	}
	return r.redirect(http.StatusFound, r.urls.Board(board)), nil
}

// name is what players call the board.
func (f *facts) name() string {
	if f.day != 0 {
		return "Daily for " + f.day.Time().Format("2 January 2006")
	}
	return "Board " + f.field.Board().String()
}

func (v *visit) dailyView() *templates.Daily {
	if v.facts.day == 0 {
		return nil
	}
	d := &templates.Daily{Date: v.facts.day.String()}
	if d.Date != firstDaily {
		d.DayBefore = (v.facts.day - 1).String()
	}
	if !v.turn.Game.Over() {
		return d
	}
	d.Streak, d.Counts = v.player.Dailies.Streak(v.now), v.turn.OnItsDay
	wait := (max(v.facts.day, player.DayOf(v.now)) + 1).Time().Sub(v.now) + time.Minute - 1
	d.Next = fmt.Sprintf("at midnight UTC, in %d h %d min", wait/time.Hour, wait%time.Hour/time.Minute)
	return d
}

// waiting finds the dailies to point to from an older or ended board. Only the
// browser knows which date is the player's today, so it gets them all.
func (v *visit) waiting() (w templates.Waiting) {
	if v.facts.day == 0 && !v.turn.Game.Over() {
		return w
	}
	first, last := player.Todays(v.now)
	for day := max(first, v.facts.day+1); day <= last; day++ {
		if !v.player.Dailies.Finished(day) {
			w.Dates += day.String() + " "
			w.InUTC = w.InUTC || day == player.DayOf(v.now)
		}
	}
	return w
}
