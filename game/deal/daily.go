package deal

import (
	"errors"
	"time"

	"minefield/game"
	"minefield/game/solver"
)

// None of this may ever change: a date means the same board for ever.
const (
	firstYear, lastYear = 2020, 2099
	seedsPerDay         = 1000
	mostRushes          = 2000
	leastPar, mostPar   = 22, 32
)

// ErrNoDaily means that a date is outside the years that have dailies.
var ErrNoDaily = errors.New("dailies run from 2020 to 2099")

// Daily returns the board for the date that t shows in its own time zone: the
// first from seed YYMMDD000 upward that is hard to rush and has a middling par.
func Daily(t time.Time) (game.Board, error) {
	year, month, day := t.Date()
	if year < firstYear || year > lastYear {
		return game.Board{}, ErrNoDaily
	}
	return search(game.Classic(), uint32(year%100*10000+int(month)*100+day)*seedsPerDay, suitsADaily)
}

// DateOf returns midnight UTC on the date whose daily this board is, if any.
func DateOf(board game.Board) (time.Time, bool) {
	// No date's search runs on into the next date's seeds.
	digits := int(board.Seed() / seedsPerDay)
	date := time.Date(2000+digits/10000, time.Month(digits/100%100), digits%100, 0, 0, 0, 0, time.UTC)
	if board.Kind() != game.Classic() || date.Year() < firstYear || date.Year() > lastYear || !suitsADaily(board.Field()) {
		return time.Time{}, false
	}
	if daily, err := Daily(date); err != nil || daily != board {
		return time.Time{}, false
	}
	return date, true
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
	ways := make([]int, kind.Cols()+1) // to each cell of the present row
	ways[1] = 1
	for c := range kind.Cells() {
		if ways[c.Col] += ways[c.Col-1]; mines.Has(c) {
			ways[c.Col] = 0
		}
	}
	return ways[kind.Cols()]
}
