package record

import (
	"time"

	"minefield/game/deal"
)

// runEndingOn counts the on-time wins in a row that end on a date.
func (d *Days) runEndingOn(date deal.Day) (wins int) {
	for ; d.At(date).OnTime(); date-- {
		wins++
	}
	if date == d.KeptFrom-1 {
		wins += d.RunBefore
	}
	return wins
}

// LongestRun is the most on-time wins in a row. A win can join two runs, so it looks at all.
func (d *Days) LongestRun() (longest int) {
	for _, page := range d.Pages {
		for i, outcome := range page.Outcomes {
			if date := page.First + deal.Day(i); outcome.OnTime() && !d.At(date+1).OnTime() {
				longest = max(longest, d.runEndingOn(date))
			}
		}
	}
	return longest
}

// Streak is the longest run of on-time wins that can still grow, and the date that it
// needs next. Up to three dates are today somewhere on Earth, so a later daily may
// have been played first. If that one was lost, nothing can save the run.
func (d *Days) Streak(now time.Time) (streak int, next deal.Day) {
	first, last := deal.Todays(now)
	for date := last; date >= first-1 && d.At(date) != Lost; date-- {
		canGrow := date == last || !d.At(date+1).Played()
		if run := d.runEndingOn(date); canGrow && run > 0 && run >= streak {
			streak, next = run, date+1
		}
	}
	return streak, next
}
