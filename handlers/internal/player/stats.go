package player

import (
	"iter"

	"minefield/game"
	"minefield/handlers/internal/result"
)

// Every crossing of a classic board takes an even number of moves, from 18 to 40.
const fewestPossible, winLengths = 18, 12

// Stats counts first attempts that have ended.
type Stats struct {
	Played, Won int
	Clean       int             // wins with no guess and no hint
	ClassicWins [winLengths]int // see ByMoves
}

func (s *Stats) addWin(kind game.Kind, score result.Score) {
	s.Won++
	if score.Clean() {
		s.Clean++
	}
	if kind == game.Classic() {
		s.ClassicWins[(score.Moves-fewestPossible)/2]++
	}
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
