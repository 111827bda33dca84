package record

import (
	"cmp"
	"slices"

	"minefield/game/deal"
)

// MaxChartDays is how many days a chart keeps.
const MaxChartDays = 30

// A Chart has the latest days with a clean win on a board that has a par, the oldest first.
type Chart []ChartDay

// A ChartDay is the clean wins of one day.
type ChartDay struct {
	Date deal.Day
	Wins int
	// OverPar is the moves over par in all of the wins together. It may be negative.
	OverPar int
}

// Average is the moves over par in each win.
func (d ChartDay) Average() float64 { return float64(d.OverPar) / float64(d.Wins) }

// Add adds some wins to those of their day.
func (c *Chart) Add(wins ChartDay) {
	day := c.dayOf(wins.Date)
	day.Wins, day.OverPar = day.Wins+wins.Wins, day.OverPar+wins.OverPar
	*c = keepLast(*c, MaxChartDays)
}

// merge takes each day from the side with more wins, since adding the two would count
// again the wins that an earlier merge had shared.
func (c *Chart) merge(other Chart) {
	for _, theirs := range other {
		if ours := c.dayOf(theirs.Date); cmp.Or(theirs.Wins-ours.Wins, ours.OverPar-theirs.OverPar) > 0 {
			*ours = theirs
		}
	}
	*c = keepLast(*c, MaxChartDays)
}

// dayOf returns the entry for a date, and inserts an empty one if there is none.
func (c *Chart) dayOf(date deal.Day) *ChartDay {
	i, found := slices.BinarySearchFunc(*c, date, func(d ChartDay, date deal.Day) int { return cmp.Compare(d.Date, date) })
	if !found {
		*c = slices.Insert(*c, i, ChartDay{Date: date})
	}
	return &(*c)[i]
}
