package judge

import (
	"slices"

	"minefield/game"
	"minefield/game/deal"
)

// These are the most boards that standings count, and how many unless the group chooses.
const (
	MaxStandingsBoards     = 31
	DefaultStandingsBoards = 7
)

// A Period says which boards count in standings.
type Period struct {
	Span Span
	// First is the first date of a week or a month.
	First deal.Day
	// Boards is how many boards count, for the other spans.
	Boards int
}

// A Span is a kind of period.
type Span int

// The spans.
const (
	Week        Span = iota + 1 // the dailies from a Monday to a Sunday
	Month                       // the dailies of a month
	OtherBoards                 // the last boards to appear, other than dailies
	AnyBoards                   // the last boards of any sort to appear
)

// WeekOf is the week that holds a date.
func WeekOf(date deal.Day) Period { return Period{Span: Week, First: date.Monday()} }

// MonthOf is the month that holds a date.
func MonthOf(date deal.Day) Period {
	return Period{Span: Month, First: date - deal.Day(date.Time().Day()-1)}
}

// String is the period as the field of that name gives it. It is empty for [AnyBoards].
func (p Period) String() string {
	switch p.Span {
	case Week:
		return p.First.String()
	case Month:
		return p.First.Time().Format(MonthLayout)
	case OtherBoards:
		return "boards"
	}
	return ""
}

// MonthLayout is the layout, for package time, of a month such as 2027-01.
const MonthLayout = "2006-01"

// choose returns those of some boards that count. They are given in the order in which they appeared.
func (p Period) choose(boards []game.BoardID, dates map[game.BoardID]deal.Day) []game.BoardID {
	boards = slices.DeleteFunc(slices.Clone(boards), func(board game.BoardID) bool {
		switch date := dates[board]; p.Span {
		case Week:
			return date == 0 || WeekOf(date) != p
		case Month:
			return date == 0 || MonthOf(date) != p
		default:
			return p.Span == OtherBoards && date != 0
		}
	})
	if p.Boards > 0 {
		return boards[max(len(boards)-p.Boards, 0):]
	}
	return boards
}
