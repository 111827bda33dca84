package deal

import "time"

// A Day is a date, as days since 1970. The zero Day stands for none.
type Day int

const secondsPerDay = 24 * 60 * 60

// DayAt is the date that t shows in its own time zone.
func DayAt(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / secondsPerDay)
}

// UntilMidnight is how long the date that t shows has left.
func UntilMidnight(t time.Time) time.Duration {
	year, month, day := t.Date()
	return time.Date(year, month, day+1, 0, 0, 0, 0, t.Location()).Sub(t)
}

// Todays returns the first and last of the dates that are today somewhere on
// Earth, from UTC-12 to UTC+14.
func Todays(now time.Time) (first, last Day) {
	return DayAt(now.UTC().Add(-12 * time.Hour)), DayAt(now.UTC().Add(14 * time.Hour))
}

// IsToday reports whether it is this date anywhere on Earth.
func (d Day) IsToday(now time.Time) bool {
	first, last := Todays(now)
	return first <= d && d <= last
}

// Time is midnight UTC at the start of the day.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// String is the date as YYYY-MM-DD.
func (d Day) String() string { return d.Time().Format(time.DateOnly) }

// Monday is the first day of this day's week.
func (d Day) Monday() Day { return d - Day(d.Time().Weekday()+6)%7 }
