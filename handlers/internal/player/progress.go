package player

import (
	"slices"

	"minefield/handlers/internal/calendar"
)

// A Stretch is some clean wins in a row, all on one day.
type Stretch struct {
	Day              calendar.Day
	Wins, Moves, Par int // in all
}

// OverPar is the moves over par in each win, on average.
func (s Stretch) OverPar() float64 { return float64(s.Moves-s.Par) / float64(s.Wins) }

// MostStretches is how many a player keeps.
const MostStretches = 30

// addStretch keeps each win apart while there is room. After that, wins of one day
// are joined before any is dropped, so a keen player still sees a whole month.
func (s *Stats) addStretch(win Stretch) {
	all := slices.Concat(s.Progress, []Stretch{win})
	if len(all) > MostStretches {
		drop := 0
		for i := 1; i < len(all) && drop == 0; i++ {
			if into, from := &all[i-1], all[i]; into.Day == from.Day {
				into.Wins, into.Moves, into.Par, drop = into.Wins+from.Wins, into.Moves+from.Moves, into.Par+from.Par, i
			}
		}
		all = slices.Delete(all, drop, drop+1)
	}
	s.Progress = all
}
