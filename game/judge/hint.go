package judge

import (
	"minefield/game"
	"minefield/game/solver"
)

// Hint is the solver's advice for a live game on the board.
func (b *Board) Hint(g game.Game) (solver.Hint, error) {
	if b.Shortest == 0 {
		return solver.Hint{}, solver.ErrUnwinnable // The board has no route, and its page says so.
	}
	type answer struct {
		hint solver.Hint
		err  error
	}
	a := solve(b, "hint", g, func(g game.Game) answer {
		hint, err := solver.Advise(g.Window(), b.Par > 0)
		return answer{hint, err}
	})
	return a.hint, a.err
}

// Advice is a hint that takes account of one player's notes.
type Advice struct {
	solver.Hint
	// Wrong is a cell whose note the counts disprove, if there is one.
	Wrong game.Cell
	// Way proves the hint's target safe. Correction proves the note wrong.
	Way, Correction Proof
}

// Advise returns the hint for a game, checked against the player's notes.
func (b *Board) Advise(g game.Game, flags, marks game.CellSet) (Advice, error) {
	hint, err := b.Hint(g)
	if err != nil {
		return Advice{}, err
	}
	w := g.Window()
	a := Advice{Hint: hint, Wrong: wrongNote(hint, flags, marks), Way: NewProof(hint.Explanation, w, flags, marks)}
	if a.Corrects() {
		steps := solve(b, "proof of "+a.Wrong.String(), g, func(game.Game) []solver.Deduction { return solver.Explain(w, a.Wrong) })
		a.Correction = NewProof(steps, w, flags, marks)
	}
	return a, nil
}

// wrongNote picks the wrong note to point out. A safe mark on a mine comes first, since it
// can lose the game, and then a flag that blocks the hint.
func wrongNote(hint solver.Hint, flags, marks game.CellSet) (wrong game.Cell) {
	risk := func(c game.Cell) float64 { return hint.Odds[c.Row-1][c.Col-1] }
	for c := range marks.All() {
		if risk(c) == 1 {
			return c
		}
	}
	for c := range flags.All() {
		if risk(c) == 0 && (wrong == game.Cell{} || c == hint.Target) {
			wrong = c
		}
	}
	return wrong
}

// Corrects reports whether the advice is about a wrong note on some other cell than its target.
// The note is then explained first, so that the proof on show is about the cell that is pointed out.
func (a Advice) Corrects() bool { return a.Wrong != game.Cell{} && a.Wrong != a.Target }

// Shown is the proof that the player is taken through.
func (a Advice) Shown() Proof {
	if a.Corrects() {
		return a.Correction
	}
	return a.Way
}
