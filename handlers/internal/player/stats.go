package player

import (
	"iter"
	"slices"

	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/calendar"
	"minefield/handlers/internal/result"
)

// Every crossing of a classic board takes an even number of moves, from 18 to 40.
const fewestPossible, winLengths = 18, 12

// Stats counts first attempts that have ended.
type Stats struct {
	Played, Won int
	Clean       int             // wins with no guess and no hint
	ClassicWins [winLengths]int // see ByMoves
	FewestClean int             // the moves of the best clean classic win, or 0
	ByLevel     [3]Tally        // in the order of Levels
	Progress    []Stretch       // recent clean wins on boards with a par, the oldest first
}

// A Tally is the games played and won of one sort.
type Tally struct{ Played, Won int }

func (s *Stats) add(board boards.Profile, score result.Score, today calendar.Day) {
	level := &Tally{}
	if i := slices.Index(Levels, board.Level()); i >= 0 {
		level = &s.ByLevel[i]
	}
	s.Played++
	if level.Played++; !score.Won() {
		return
	}
	s.Won++
	level.Won++
	classic := board.ID.Kind() == game.Classic()
	if classic {
		s.ClassicWins[(score.Moves-fewestPossible)/2]++
	}
	if !score.Clean() {
		return
	}
	s.Clean++
	if classic && (s.FewestClean == 0 || score.Moves < s.FewestClean) {
		s.FewestClean = score.Moves
	}
	if board.Par() > 0 {
		s.addStretch(Stretch{today, 1, score.Moves, board.Par()})
	}
}

// WithNoLevel is the rest of the totals: boards that may need luck, and games that
// were counted with no note of their level.
func (s *Stats) WithNoLevel() Tally {
	rest := Tally{s.Played, s.Won}
	for _, level := range s.ByLevel {
		rest.Played, rest.Won = rest.Played-level.Played, rest.Won-level.Won
	}
	return rest
}

// ByMoves yields each length that a classic win can have, and how many had it.
func (s *Stats) ByMoves() iter.Seq2[int, int] {
	return func(yield func(moves, wins int) bool) {
		for i, wins := range s.ClassicWins {
			if !yield(fewestPossible+2*i, wins) {
				return
			}
		}
	}
}

// FewestMoves is the length of the best classic win, or 0 before there is one.
func (s *Stats) FewestMoves() int {
	for moves, wins := range s.ByMoves() {
		if wins > 0 {
			return moves
		}
	}
	return 0
}
