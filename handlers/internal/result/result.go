// Package result judges a game, and ranks one result against another.
package result

import (
	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/boards"
)

// A Record is all that is stored of one attempt at a board. It holds no score:
// that is found by replaying the route. The zero Record is none.
type Record struct {
	Route   game.Route
	Hints   int
	Attempt int // counts from 1
}

// Replay reports whether the mines may have been known.
func (r Record) Replay() bool { return r.Attempt > 1 }

// A Score is how an attempt went. It gives away no part of the route.
type Score struct {
	Status         game.Status // Playing if it was given up
	Moves          int
	Guesses, Hints int
	Replay         bool
}

// Won reports whether the field was crossed.
func (s Score) Won() bool { return s.Status == game.Won }

// Clean reports whether it was crossed with no guess and no hint.
func (s Score) Clean() bool { return s.Won() && s.Guesses == 0 && s.Hints == 0 }

// Glance is a record's score without its guesses, which take the solver to count.
func Glance(board *boards.Board, r Record) Score {
	return Score{Status: board.After(r.Route).Status(), Moves: len(r.Route), Hints: r.Hints, Replay: r.Replay()}
}

// A Result is an attempt with every step judged.
type Result struct {
	Score
	Route game.Route
	Steps []solver.Step
	board *boards.Board
}

// Of judges a record. Any step that was not proved safe is a guess.
func Of(board *boards.Board, record Record) *Result {
	r := &Result{Glance(board, record), record.Route, board.Review(record.Route), board}
	for _, step := range r.Steps {
		if step.Verdict != solver.Safe {
			r.Guesses++
		}
	}
	return r
}

// After is the game as it stood after this many moves.
func (r *Result) After(moves int) game.Game { return r.board.After(r.Route[:moves]) }

// Survival is the chance that a route like this meets no mine. It reports false if
// a step has no odds.
func (r *Result) Survival() (chance float64, ok bool) {
	chance = 1
	for _, step := range r.Steps {
		if chance *= 1 - step.Risk; step.Verdict == solver.NoOdds {
			return 0, false
		}
	}
	return chance, true
}
