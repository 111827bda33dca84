package deal

import (
	"context"
	"errors"
	"time"

	"minefield/game"
	"minefield/game/solver"
)

// None of this may ever change, since a date means the same board for ever.
const (
	firstYear, lastYear = 2020, 2099
	seedsPerDay         = 1000
	mostRushes          = 2000
	leastPar, mostPar   = 22, 32
)

// FirstDaily is the earliest date that has a daily.
var FirstDaily = DayAt(time.Date(firstYear, time.January, 1, 0, 0, 0, 0, time.UTC))

// ErrNoDaily means that a date is outside the years that have dailies.
var ErrNoDaily = errors.New("dailies run from 2020 to 2099")

// Daily returns a date's board: the first from seed YYMMDD000 upward that is hard
// to rush and has a middling par.
func Daily(date Day) (game.Board, error) {
	year, month, day := date.Time().Date()
	if year < firstYear || year > lastYear {
		return game.Board{}, ErrNoDaily
	}
	seed := uint32(year%100*10000+int(month)*100+day) * seedsPerDay
	return search(context.Background(), seedsPerDay, game.Classic(), seed, suitsADaily)
}

// DateOf returns the date whose daily a board is, or 0.
func DateOf(board game.Board) Day {
	digits := int(board.Seed() / seedsPerDay)
	date := DayAt(time.Date(2000+digits/10000, time.Month(digits/100%100), digits%100, 0, 0, 0, 0, time.UTC))
	if board.Kind() != game.Classic() || date < FirstDaily || !suitsADaily(board.Field()) {
		return 0
	}
	if daily, _ := Daily(date); daily != board {
		return 0
	}
	return date
}

func suitsADaily(f game.Field) bool {
	if rushes(f) > mostRushes {
		return false
	}
	par, _ := solver.Par(f)
	return len(par) >= leastPar && len(par) <= mostPar
}

// rushes counts the down-and-right routes that miss every mine. Where there are
// many, luck does as well as thought.
func rushes(f game.Field) int {
	kind, mines := f.Board().Kind(), f.Mines()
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
