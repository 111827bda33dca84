package deal

import (
	"context"
	_ "embed" // The list of dailies is built into the program.
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"minefield/game"
	"minefield/game/solver"
)

// These values must never change, since a date must always give the same board.
const (
	firstYear, lastYear = 2020, 2099
	seedsPerDay         = 1000
	mostRushes          = 2000
	leastPar, mostPar   = 22, 32
)

var (
	// FirstDaily is the earliest date that has a daily.
	FirstDaily = DayAt(time.Date(firstYear, time.January, 1, 0, 0, 0, 0, time.UTC))
	// Changeover is the first date whose daily is fair, and has its weekday's level.
	// It is a Monday. Earlier dates keep the boards that [FirstRule] gave them.
	Changeover = DayAt(time.Date(2027, time.January, 11, 0, 0, 0, 0, time.UTC))
)

// ErrNoDaily means that a date is outside the years that have dailies.
var ErrNoDaily = errors.New("dailies run from 2020 to 2099")

// dailiesText is written by the program in internal/pick. Good boards are too rare
// to search for during a request, and a list stays the same when the solver changes.
//
//go:embed dailies.txt
var dailiesText string

// A dailyList holds the seed of every date from [FirstDaily] on, with no gaps.
type dailyList struct {
	seeds []uint32
	dates map[uint32]Day
}

var dailies = sync.OnceValue(func() dailyList {
	list := dailyList{dates: map[uint32]Day{}}
	for line := range strings.Lines(dailiesText) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		date := FirstDaily + Day(len(list.seeds))
		digits := strings.TrimPrefix(strings.TrimSpace(line), date.String()+" ")
		seed, err := strconv.ParseUint(digits, 10, 32)
		if err != nil {
			panic(fmt.Sprintf("dailies.txt has %q in place of %v and its seed", line, date))
		}
		list.seeds = append(list.seeds, uint32(seed))
		list.dates[uint32(seed)] = date
	}
	return list
})

// LastListed is the last date in the list of dailies.
func LastListed() Day { return FirstDaily + Day(len(dailies().seeds)) - 1 }

// Daily returns a date's board. It comes from the list, or from [FirstRule] once
// the list has run out.
func Daily(date Day) (game.BoardID, error) {
	if date < FirstDaily || date > LastListed() {
		return FirstRule(date)
	}
	return game.Classic().BoardID(dailies().seeds[date-FirstDaily]), nil
}

// DateOf returns the date whose daily a board is, or 0.
func DateOf(board game.BoardID) Day {
	if board.Kind() != game.Classic() {
		return 0
	}
	date, listed := dailies().dates[board.Seed()]
	if listed {
		return date
	}
	// Past the list's end, a daily's seed starts with its date.
	digits := int(board.Seed() / seedsPerDay)
	date = DayAt(time.Date(2000+digits/10000, time.Month(digits/100%100), digits%100, 0, 0, 0, 0, time.UTC))
	if date <= LastListed() || !suitsFirstRule(board.Field()) {
		return 0
	}
	daily, err := FirstRule(date)
	if err != nil || daily != board {
		return 0
	}
	return date
}

// FirstRule searches from seed YYMMDD000 upward for a board that is hard to rush and
// has a middling par. That board is the date's daily only before [Changeover] and
// after [LastListed].
func FirstRule(date Day) (game.BoardID, error) {
	year, month, day := date.Time().Date()
	if year < firstYear || year > lastYear {
		return game.BoardID{}, ErrNoDaily
	}
	seed := uint32(year%100*10000+int(month)*100+day) * seedsPerDay
	return search(context.Background(), seedsPerDay, game.Classic(), seed, suitsFirstRule)
}

func suitsFirstRule(f game.Field) bool {
	if rushes(f) > mostRushes {
		return false
	}
	par, _ := solver.Par(f)
	return len(par) >= leastPar && len(par) <= mostPar
}

// MinedForADaily reports whether a field has its share of mines, and is hard to rush.
// Every daily since [Changeover] is picked from such fields.
func MinedForADaily(f game.Field) bool { return HasItsMines(f) && rushes(f) <= mostRushes }

// rushes counts the down-and-right routes that miss every mine. Where there are
// many, luck does as well as thought.
func rushes(f game.Field) int {
	kind, mines := f.ID().Kind(), f.Mines()
	routesTo := make([]int, kind.Cols()+1) // It holds one row at a time.
	routesTo[1] = 1
	for c := range kind.Cells() {
		routesTo[c.Col] += routesTo[c.Col-1]
		if mines.Has(c) {
			routesTo[c.Col] = 0
		}
	}
	return routesTo[kind.Cols()]
}
