package view

import (
	"slices"
	"time"

	"minefield/game/deal"
	"minefield/game/player"
	"minefield/web/words"
)

// Daily holds the player's progress with the dailies.
type Daily struct {
	// Offered means that this page should point to today's daily, if that is waiting.
	Offered bool
	// Done lists the dates around today whose daily is played or on show. The script offers the
	// daily on any other date, since the page may stay open for days.
	Done []string
	// TodayWaits means that the player's own date is not among them, as far as the server knows.
	TodayWaits bool

	// The rest is set only when a daily has ended.
	Streak Streak
	Week   Week
	// Counts means that this attempt counted towards the streak.
	Counts bool
}

// A Streak is the player's run of dailies won.
type Streak struct {
	Days int
	// Missed is a date that has passed where the player is, but that can still be
	// played to save the streak. It is 0 if there is none.
	Missed deal.Day
}

func newStreak(p *player.Player, now time.Time) Streak {
	days, next := p.Record.Days.Streak(now)
	if next >= deal.DayAt(now) {
		next = 0
	}
	return Streak{days, next}
}

// Sentence gives the streak, or says how to save it.
func (s Streak) Sentence() words.Message {
	if s.Missed != 0 {
		return words.New("daily.save_streak", "Count", s.Days, "Date", s.Missed.Time())
	}
	return words.New("daily.streak", "Count", s.Days)
}

func newDaily(turn *player.Turn) (d Daily) {
	date, over := turn.Board.Date, turn.Game.Over()
	if date == 0 && !over {
		return d
	}
	today := deal.DayAt(turn.Now)
	first, last := deal.Todays(turn.Now)
	for other := first; other <= last; other++ {
		if other == date || turn.Player.Record.Days.At(other).Played() {
			d.Done = append(d.Done, other.String())
		}
	}
	d.Offered, d.TodayWaits = true, !slices.Contains(d.Done, today.String())
	if date == 0 || !over {
		return d
	}
	d.Streak, d.Counts = newStreak(turn.Player, turn.Now), turn.OnTime
	d.Week = newWeek(turn.Player, date, today)
	return d
}
