package snapshot

import (
	"time"

	"minefield/handlers/internal/calendar"
	"minefield/handlers/internal/player"
)

// Dailies is how the player stands with the daily boards.
type Dailies struct {
	Today calendar.Day
	// Waiting are the unfinished dailies to point to from an older or an ended
	// board. Only the browser knows which of them is the player's today.
	Waiting []calendar.Day

	// Only at the end of a daily.
	Streak int
	Counts bool          // this attempt counts towards the streak
	Next   time.Duration // until there is a new one
}

func dailies(day calendar.Day, p *player.Player, turn *player.Turn, now time.Time) Dailies {
	d, over := Dailies{Today: calendar.DayOf(now)}, turn.Game.Over()
	if day == 0 && !over {
		return d
	}
	first, last := calendar.Todays(now)
	for other := max(first, day+1); other <= last; other++ {
		if !p.Dailies.Finished(other) {
			d.Waiting = append(d.Waiting, other)
		}
	}
	if day != 0 && over {
		d.Streak, d.Counts, d.Next = p.Dailies.Streak(now), turn.OnItsDay, (max(day, d.Today) + 1).Time().Sub(now)
	}
	return d
}
