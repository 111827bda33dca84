package pages

import (
	"time"

	"minefield/handlers/internal/calendar"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

func (p Pages) daily(s *snapshot.Snapshot) *templates.Daily {
	day := s.Board.Day
	if day == 0 {
		return nil
	}
	v := &templates.Daily{Date: day.String(), Streak: s.Dailies.Streak, Counts: s.Dailies.Counts}
	if day > calendar.FirstDaily {
		v.DayBefore = (day - 1).String()
	}
	if s.Dailies.Next > 0 {
		minutes := int((s.Dailies.Next + time.Minute - 1) / time.Minute)
		v.Next = p.say(words.New("daily.next", "Hours", minutes/60, "Minutes", minutes%60, "InUTC", s.Dailies.InUTC))
	}
	return v
}

func waiting(d snapshot.Dailies) (v templates.Waiting) {
	for _, day := range d.Waiting {
		v.Dates += day.String() + " "
		v.InUTC = v.InUTC || day == d.Today
	}
	return v
}
