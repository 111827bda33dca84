// Package calendar counts the dates that dailies belong to.
package calendar

import "time"

// A Day is a date, as days since 1970. The zero Day stands for none.
type Day int

const secondsPerDay = 24 * 60 * 60

// DayOf is the date in UTC at t.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// Todays returns the first and last of the dates that are today somewhere on
// Earth, from UTC-12 to UTC+14.
func Todays(now time.Time) (first, last Day) {
	return DayOf(now.Add(-12 * time.Hour)), DayOf(now.Add(14 * time.Hour))
}

// Time is midnight UTC at the start of the day.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// String is the date as YYYY-MM-DD.
func (d Day) String() string { return d.Time().Format(time.DateOnly) }

// FirstDaily is the earliest date that has a daily.
var FirstDaily = DayOf(time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC))
