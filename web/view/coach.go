package view

import (
	"minefield/game"
	"minefield/web/words"
)

// HeldCode is the error code of a step that the coach has held back.
const HeldCode = "guess"

// A Coach is what the coach says of a step that it has held back.
type Coach struct {
	Dir      game.Dir
	Sentence words.Message
}

// addCoach explains any held step, unless the position has changed so that the step is safe or impossible.
func (g *Game) addCoach(odds [][]float64) {
	w := g.Field.Window
	to := w.Position().Step(g.Held)
	if g.Held == 0 || !w.Kind().Contains(to) || odds[to.Row-1][to.Col-1] == 0 {
		return
	}
	reason := words.New("coach.would_guess")
	if odds[to.Row-1][to.Col-1] == 1 {
		reason = words.New("coach.would_hit")
	}
	g.Coach = &Coach{g.Held, words.Join(reason, words.New("coach.counted"))}
}
