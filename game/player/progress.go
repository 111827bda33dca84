package player

import (
	"slices"

	"minefield/game/deal"
)

// A WinGroup is one or more clean wins on the same day, with their moves and pars added up.
type WinGroup struct {
	Day              deal.Day
	Wins, Moves, Par int
}

// OverPar is the moves over par in each win, on average.
func (g WinGroup) OverPar() float64 { return float64(g.Moves-g.Par) / float64(g.Wins) }

// MaxWinGroups is how many groups a player keeps.
const MaxWinGroups = 30

// addWin keeps each win apart while there is room. After that, wins of one day
// are merged before any is dropped, so a keen player still sees a whole month.
func (s *Stats) addWin(win WinGroup) {
	all := slices.Concat(s.Progress, []WinGroup{win})
	if len(all) > MaxWinGroups {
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
