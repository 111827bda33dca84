package player

import (
	"testing"
	"time"

	"minefield/game/deal"
)

func TestAStreakOutlastsTheRecordsWindow(t *testing.T) {
	const first deal.Day = 20_000
	var d Dailies
	win := func(day deal.Day, streak, best int) {
		t.Helper()
		d.begin(day)
		d.finish(day, true)
		if got, _ := d.Streak(day.Time().Add(12 * time.Hour)); got != streak || d.Best != best {
			t.Fatalf("day %d: streak %d and best %d, want %d and %d", day-first, got, d.Best, streak, best)
		}
	}
	for n := range 200 {
		win(first+deal.Day(n), n+1, n+1)
	}
	for n := range 100 { // after one missed day
		win(first+201+deal.Day(n), n+1, 200)
	}
	win(first+364, 1, 200) // after exactly the window's width
	win(first+1000, 1, 200)
}
