// Package record holds what a player has earned: totals, dailies, the journey and
// lessons. It knows nothing of saved games, so evicting one cannot change it.
//
// A record changes in two ways. [Record.Add] takes the result of an attempt, and
// [Record.Merge] takes another browser's record. Merging gives the same totals, days
// and journey in any order and any number of times.
package record

import (
	"slices"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
)

// A Record is all that one player has earned. The zero Record is a new player's.
type Record struct {
	Tallies    Tallies
	Days       Days
	BestStreak int
	Journey    Journey
	Lessons    Lessons
	// Spent leaves out the boards that Days and Journey cover.
	Spent Spent
	Chart Chart
}

// A Result is an attempt that has ended, has been given up or can no longer be won.
type Result struct {
	// Score has no moves if a replay used up the first attempt before it began.
	judge.Score
	Board judge.Profile
	// OnTime marks a daily whose first move was made while its date was today somewhere.
	OnTime bool
	// Today is the player's own date.
	Today deal.Day
}

// Add takes a result. The caller must add each first attempt exactly once. A replay
// can only improve the stars of a journey board.
func (r *Record) Add(result Result) {
	board, outcome := result.Board, Lost
	if result.Won() {
		outcome = Win(result.Stars, result.OnTime)
	}
	if board.Journey != 0 {
		r.Journey.Improve(board.Journey, outcome)
	}
	if result.Replay {
		return
	}
	if board.Date != 0 {
		r.Days.Improve(board.Date, outcome)
		r.BestStreak = max(r.BestStreak, r.Days.LongestRun())
	}
	if !r.HasSpent(board.ID) {
		r.Spent.add(ChecksumOf(board.ID))
	}
	if result.Moves > 0 {
		r.Tallies.add(totalsOf(result))
	}
	if result.Clean() && board.Par > 0 {
		r.Chart.Add(ChartDay{Date: result.Today, Wins: 1, OverPar: result.Moves - board.Par})
	}
}

// Merge takes in all that another record holds. The other record is not changed.
func (r *Record) Merge(other *Record) {
	before := r.Totals().Played
	r.Tallies.merge(other.Tallies)
	r.Spent.merge(other.Spent, r.Totals().Played-before)
	r.Days.merge(other.Days)
	r.BestStreak = max(r.BestStreak, other.BestStreak, r.Days.LongestRun())
	for i, outcome := range other.Journey {
		r.Journey.Improve(i+1, outcome)
	}
	r.Lessons |= other.Lessons
	r.Chart.merge(other.Chart)
}

// Totals adds up the first attempts that were made in every browser.
func (r *Record) Totals() Totals { return r.Tallies.sum() }

// HasSpent reports whether the first attempt at a board is known to have ended.
func (r *Record) HasSpent(board game.BoardID) bool {
	return r.Days.At(deal.DateOf(board)).Played() ||
		r.Journey.At(deal.JourneyNumber(board)).Played() ||
		slices.Contains(r.Spent, ChecksumOf(board))
}

// Clone returns a copy that later changes to the record leave alone.
func (r *Record) Clone() Record {
	c := *r
	c.Tallies.All, c.Tallies.Retired = slices.Clone(r.Tallies.All), slices.Clone(r.Tallies.Retired)
	c.Days.Pages, c.Journey = slices.Clone(r.Days.Pages), slices.Clone(r.Journey)
	c.Spent, c.Chart = slices.Clone(r.Spent), slices.Clone(r.Chart)
	return c
}

// keepLast returns at most the last n items of a list.
func keepLast[S ~[]E, E any](list S, n int) S { return list[max(len(list)-n, 0):] }
