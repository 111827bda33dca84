package player

import (
	"math/bits"
	"time"

	"minefield/game/deal"
)

// Dailies records first attempts at dailies that were begun on their date. It
// keeps 64 days and not only a count, because dates overlap round the world and
// games can end out of order, and because it must outlast the plays.
type Dailies struct {
	Latest deal.Day
	// Bit n of each of these stands for n days before Latest.
	Begun, Won, Lost uint64
	// Earlier is the run of wins that ends just before the oldest bit.
	Earlier int
	Best    int
}

// bit is zero for a day outside the record.
func (d *Dailies) bit(day deal.Day) uint64 {
	if day > d.Latest {
		return 0
	}
	return 1 << (d.Latest - day)
}

// begun reports whether a day's board had a move while that day was today.
func (d *Dailies) begun(day deal.Day) bool { return d.Begun&d.bit(day) != 0 }

// Finished reports whether the first attempt at a day's board has ended.
func (d *Dailies) Finished(day deal.Day) bool { return (d.Won|d.Lost)&d.bit(day) != 0 }

func (d *Dailies) begin(day deal.Day) {
	d.advance(day)
	d.Begun |= d.bit(day)
}

// advance moves the record on, until it reaches a day.
func (d *Dailies) advance(day deal.Day) {
	if day-d.Latest > 64 {
		*d = Dailies{Latest: day, Best: d.Best}
	}
	for ; d.Latest < day; d.Latest++ {
		d.Earlier++
		if d.Won>>63 == 0 {
			d.Earlier = 0
		}
		d.Begun, d.Won, d.Lost = d.Begun<<1, d.Won<<1, d.Lost<<1
	}
}

func (d *Dailies) finish(day deal.Day, won bool) {
	if won {
		d.Won |= d.bit(day)
	} else {
		d.Lost |= d.bit(day)
	}
	d.updateBest()
}

// merge adds another browser's days. A day that was won in either is won.
func (d *Dailies) merge(other Dailies) {
	d.advance(other.Latest)
	other.advance(d.Latest)
	d.Begun, d.Won = d.Begun|other.Begun, d.Won|other.Won
	d.Lost = (d.Lost | other.Lost) &^ d.Won
	d.Earlier, d.Best = max(d.Earlier, other.Earlier), max(d.Best, other.Best)
	d.updateBest()
}

// updateBest looks at every run, since a late win can join two.
func (d *Dailies) updateBest() {
	for age := range 64 {
		d.Best = max(d.Best, d.run(age))
	}
}

// run counts the wins in a row that end this many days before Latest.
func (d *Dailies) run(age int) int {
	wins := bits.TrailingZeros64(^(d.Won >> age))
	if wins > 0 && age+wins == 64 {
		wins += d.Earlier
	}
	return wins
}

// Streak is the longest run of wins that has not been broken, and the next day that
// it needs. Dates overlap round the world, so a later daily may have been played
// first. If that one was lost, nothing can save the run.
func (d *Dailies) Streak(now time.Time) (streak int, next deal.Day) {
	first, _ := deal.Todays(now)
	for day := first - 1; day <= d.Latest; day++ {
		lostSince := d.Lost&(d.bit(day)-1) != 0
		if run := d.run(int(d.Latest - day)); run > streak && !lostSince && !d.Finished(day+1) {
			streak, next = run, day+1
		}
	}
	return streak, next
}
