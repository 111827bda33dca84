package solver

import (
	"math"

	"minefield/game"
)

// A Level is how much reasoning a board asks for. It rests on stalls: the times
// when, with no move limit, single counts prove nowhere new to go.
type Level string

// The levels.
const (
	Easy   Level = "easy"   // no stall
	Medium Level = "medium" // one stall, which pairs of counts resolve
	Hard   Level = "hard"   // more stalls, all of which pairs resolve
	Expert Level = "expert" // a deep stall, which pairs do not resolve
)

// Levels are in order, the easiest first. The order is stored, so only add to the end.
var Levels = [...]Level{Easy, Medium, Hard, Expert}

// ParAndLevel returns the route that [Par] does, and the level of the board. Both
// are empty for a board with no par.
func ParAndLevel(field game.Field) (game.Route, Level) {
	par, ok := Par(field)
	if !ok {
		return "", ""
	}
	return par, levelFor(newExplorer(field).explore(Expert.mostStalls()))
}

func (l Level) mostStalls() int {
	switch l {
	case Easy:
		return 0
	case Medium:
		return 1
	}
	return math.MaxInt
}

func levelFor(stalls int, deep bool) Level {
	switch {
	case deep:
		return Expert
	case stalls > 1:
		return Hard
	case stalls == 1:
		return Medium
	}
	return Easy
}
