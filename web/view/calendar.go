package view

import (
	"slices"

	"minefield/game/deal"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/web/words"
)

const calendarWeeks = 8

// A Day is one date's daily, with the result of the first attempt at it.
type Day struct {
	record.Outcome
	Date deal.Day
	// Playable is false for a date that has not come, or that is before the first daily.
	Playable, IsToday bool
	// Forgotten means that the date is older than any that the record still keeps.
	Forgotten bool
}

// A Week runs from Monday to Sunday.
type Week [7]Day

// A Month is one month's part of a calendar. In its weeks, the days of other months are left blank.
type Month struct {
	Name  words.Message
	Weeks []Week
}

// A Calendar is some weeks of dailies.
type Calendar struct {
	// Months has the latest first, so that the page opens with today in view.
	Months []Month
	Today  deal.Day
	// Earlier and Later are dates in the last weeks of the neighbouring pages, or 0 where there is none.
	Earlier, Later deal.Day
	// KeptFrom is the first date that the record still keeps, if the calendar shows any before it.
	KeptFrom deal.Day
}

func newDay(p *player.Player, date, today deal.Day) Day {
	days := &p.Record.Days
	d := Day{Outcome: days.At(date), Date: date, IsToday: date == today, Forgotten: date < days.KeptFrom}
	d.Playable = d.Played() || deal.FirstDaily <= date && date <= today
	return d
}

// DaysUntil is eight weeks' worth of days that end on a date, the oldest first.
func DaysUntil(p *player.Player, until, today deal.Day) (days []Day) {
	for date := until - 7*calendarWeeks + 1; date <= until; date++ {
		days = append(days, newDay(p, date, today))
	}
	return days
}

// newWeek is the week that holds a date.
func newWeek(p *player.Player, date, today deal.Day) (week Week) {
	for i := range week {
		week[i] = newDay(p, date.Monday()+deal.Day(i), today)
	}
	return week
}

// NewCalendar is the eight weeks that end with the one that holds until.
func NewCalendar(p *player.Player, until, today deal.Day) *Calendar {
	const span = 7 * calendarWeeks
	c, last := &Calendar{Today: today}, min(max(until, deal.FirstDaily), today).Monday()
	for date := max(last-span+7, deal.FirstDaily.Monday()); date < last+7; date++ {
		if date > today && date.Time().Day() == 1 {
			break // That month has not begun.
		}
		day := newDay(p, date, today)
		if day.Forgotten {
			c.KeptFrom = p.Record.Days.KeptFrom
		}
		c.add(day)
	}
	slices.Reverse(c.Months)
	if last-span >= deal.FirstDaily.Monday() {
		c.Earlier = last - span
	}
	if last < today.Monday() {
		c.Later = last + span
	}
	return c
}

// add appends a day, and starts a new month or week where it needs one.
func (c *Calendar) add(day Day) {
	if len(c.Months) == 0 || day.Date.Time().Day() == 1 {
		c.Months = append(c.Months, Month{Name: words.Month(day.Date.Time())})
	}
	month := &c.Months[len(c.Months)-1]
	if len(month.Weeks) == 0 || day.column() == 0 {
		month.Weeks = append(month.Weeks, Week{})
	}
	month.Weeks[len(month.Weeks)-1][day.column()] = day
}

var shortWeekdays = [...]string{"weekday.mo", "weekday.tu", "weekday.we", "weekday.th", "weekday.fr", "weekday.sa", "weekday.su"}

// Weekdays are the short names of the days, from Monday.
func Weekdays() (names [7]words.Message) {
	for i, id := range shortWeekdays {
		names[i] = words.New(id)
	}
	return names
}

// Weekday is the short name of the day.
func (d Day) Weekday() words.Message { return words.New(shortWeekdays[d.column()]) }

// column is the day's place in its week, from 0 for Monday.
func (d Day) column() int { return int(d.Date - d.Date.Monday()) }

// Spoken is the day as a screen reader says it. It has the weekday as shown, which is what voice control listens for.
func (d Day) Spoken() words.Message {
	result := words.New("today.unplayed")
	switch stars := words.New("amount.stars", "Count", d.Stars()); {
	case d.Forgotten:
		result = words.New("today.forgotten")
	case d.Late():
		result = words.List(stars, words.New("today.won_late"))
	case d.OnTime():
		result = stars
	case d.Played():
		result = words.New("today.lost")
	}
	return words.List(words.New("today.date", "Weekday", d.Weekday(), "Date", d.Date.Time()), result)
}
