package snapshot

import (
	"time"

	"minefield/handlers/internal/calendar"
	"minefield/handlers/internal/player"
)

// Dailies is how the player stands with the daily boards.
type Dailies struct {
	Today calendar.Day
	InUTC bool // the browser has not told its time zone
	// Waiting are the unfinished dailies to point to from another daily or an ended
	// board. The script knows best which of them is the player's today.
	Waiting []calendar.Day

	// Only at the end of a daily.
	Streak int
	Counts bool          // this attempt counts towards the streak
	Next   time.Duration // until there is a new one; 0 on one that is ahead of the player's date
}

func dailies(day calendar.Day, p *player.Player, turn *player.Turn, now time.Time) Dailies {
	d, over := Dailies{Today: calendar.DayOf(now), InUTC: now.Location() == time.UTC}, turn.Game.Over()
	if day == 0 && !over {
		return d
	}
	first, last := calendar.Todays(now)
	for other := first; other <= last; other++ {
		if other != day && !p.Dailies.Finished(other) {
			d.Waiting = append(d.Waiting, other)
		}
	}
	if day != 0 && over {
		if d.Streak, d.Counts = p.Dailies.Streak(now), turn.OnItsDay; day <= d.Today {
			d.Next = calendar.UntilMidnight(now)
		}
	}
	return d
}
