package judge

import "minefield/game"

// An Attempt is all that is stored of one try at a board. It holds no score,
// which is found by walking the route again. The zero Attempt is none.
type Attempt struct {
	Route  game.Route
	Hints  int
	Number int // It counts from 1.
}

// Replay reports whether the attempt was not the first, so that the mines may have been known.
func (a Attempt) Replay() bool { return a.Number > 1 }

// A Score is how an attempt went. It gives away no part of the route.
type Score struct {
	Status         game.Status // An attempt that was given up is still Playing.
	Moves          int
	Guesses, Hints int
	Replay         bool
	// Only an ended attempt on a board with a level is Rated, and has Stars.
	Rated bool
	Stars int
}

// Won reports whether the field was crossed.
func (s Score) Won() bool { return s.Status == game.Won }

// Clean reports whether the field was crossed with no guess and no hint.
func (s Score) Clean() bool { return s.Won() && s.Guesses == 0 && s.Hints == 0 }

// Outcome is an attempt's score without its guesses and stars, which only the solver can count.
func (b *Board) Outcome(a Attempt) Score {
	return Score{Status: b.After(a.Route).Status(), Moves: len(a.Route), Hints: a.Hints, Replay: a.Replay()}
}

// LostOn is the first move, other than onto a mine, after which no mine-free route
// fitted in the moves left. It is 0 if there is none, or the board never had a route.
func (b *Board) LostOn(route game.Route) int {
	g := b.Field.Start()
	for dir := range route.Steps() {
		g, _ = g.Move(dir)
		if _, fits := g.Shortest(); !fits && b.Shortest > 0 && g.Status() != game.HitMine {
			return len(g.Route())
		}
	}
	return 0
}
