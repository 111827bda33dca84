package lesson

import (
	"minefield/game"
	"minefield/game/solver"
)

// A Slip is a step that a lesson takes back.
type Slip struct {
	Fault Fault
	To    game.Cell
	Risk  float64
}

// A Fault is what was wrong with a step.
type Fault int

// The faults.
const (
	OntoAMine Fault = iota + 1
	NeedlessGuess
	WorseGuess
	NoMovesForIt
)

// rounding lets two risks count as equal although their last digits differ.
const rounding = 1e-9

// Check finds the first wrong step after the given number of moves, and returns the
// route up to it. It goes by what could be known, so luck never lets one through.
func (l *Lesson) Check(g game.Game, moves int) (game.Route, *Slip) {
	steps := solver.Review(g)
	for ; moves < len(steps); moves++ {
		step, after := steps[moves], l.Board.After(g.Route()[:moves+1])
		slip := &Slip{To: after.Position(), Risk: step.Risk}
		switch {
		case step.Verdict == solver.Blunder:
			slip.Fault = OntoAMine
		case step.Verdict == solver.Gamble:
			slip.Fault = NeedlessGuess
		case step.Risk > l.Risk+rounding:
			slip.Fault = WorseGuess
		case !l.canFinish(after):
			slip.Fault = NoMovesForIt
		default:
			continue
		}
		return g.Route()[:moves], slip
	}
	return g.Route(), nil
}

// canFinish reports whether hints could still lead a game to the goal.
func (l *Lesson) canFinish(g game.Game) bool {
	for !g.Over() {
		hint, err := solver.Advise(g.Window(), true)
		if err != nil || hint.Risk > l.Risk+rounding {
			return false
		}
		g, _ = g.Move(hint.Dir)
	}
	return g.Status() == game.Won
}
