package view

import (
	"time"

	"minefield/game/deal"
	"minefield/game/player"
	"minefield/web/words"
)

// Daily is how the player stands with the daily boards.
type Daily struct {
	// Waiting lists the unfinished dailies that are today's somewhere on Earth, if
	// this page should point to one. Only the script knows the player's date for sure.
	Waiting []string
	// TodayWaits means that the player's own date is among them, as far as the server knows.
	TodayWaits bool

	// The rest is set only when a daily has ended.
	Streak int
	// Counts means that this attempt counted towards the streak.
	Counts bool
	// Next says when the next daily comes, unless this one is ahead of the player's date.
	Next words.Message
}

func newDaily(turn *player.Turn) (d Daily) {
	date, over := turn.Board.Date, turn.Game.Over()
	if date == 0 && !over {
		return d
	}
	today := deal.DayAt(turn.Now)
	first, last := deal.Todays(turn.Now)
	for other := first; other <= last; other++ {
		if other != date && !turn.Player.Dailies.Finished(other) {
			d.Waiting, d.TodayWaits = append(d.Waiting, other.String()), d.TodayWaits || other == today
		}
	}
	if date == 0 || !over {
		return d
	}
	d.Streak, d.Counts = turn.Player.Dailies.Streak(turn.Now), turn.OnItsDay
	if date <= today {
		minutes := int((deal.UntilMidnight(turn.Now) + time.Minute - 1) / time.Minute)
		d.Next = words.New("daily.next", "Hours", minutes/60, "Minutes", minutes%60, "InUTC", turn.Now.Location() == time.UTC)
	}
	return d
}
