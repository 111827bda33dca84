package form

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"
	"time"

	"minefield/game/deal"
	"minefield/game/judge"
)

// These are the reasons that a period cannot be read.
var (
	ErrBadPeriod = errors.New("no such period")
	ErrBadLast   = errors.New("no such number of boards")
)

// Period reads the fields period and last. It returns the zero Period if neither is given.
func Period(fields url.Values) (judge.Period, error) {
	text, last := ASCII(Word(fields.Get("period"))), Trim(fields.Get("last"))
	boards, ok := Int(cmp.Or(last, strconv.Itoa(judge.DefaultStandingsBoards)))
	switch {
	case !ok || boards < 1 || boards > judge.MaxStandingsBoards:
		return judge.Period{}, ErrBadLast
	case text == "boards":
		return judge.Period{Span: judge.OtherBoards, Boards: boards}, nil
	case text == "" && last != "":
		return judge.Period{Span: judge.AnyBoards, Boards: boards}, nil
	case text == "":
		return judge.Period{}, nil
	}
	if date, err := time.Parse(time.DateOnly, text); err == nil {
		return judge.WeekOf(deal.DayAt(date)), nil
	}
	if month, err := time.Parse(judge.MonthLayout, text); err == nil {
		return judge.MonthOf(deal.DayAt(month)), nil
	}
	return judge.Period{}, ErrBadPeriod
}
